/** A frame that is sandboxed without `allow-forms` gets no `submit` event, though ours send nothing. */
export function submitFormsByHand(): void {
  addEventListener('click', (click) => {
    const submitter = (click.target as Element).closest('button');
    const form = submitter?.type === 'submit' && submitter.form;
    if (!form || click.defaultPrevented) return;
    click.preventDefault();
    if (!form.reportValidity()) return;
    const submit = new SubmitEvent('submit', { submitter, bubbles: true, cancelable: true });
    if (form.dispatchEvent(submit) && form.method === 'dialog') form.closest('dialog')?.close();
  });
}
