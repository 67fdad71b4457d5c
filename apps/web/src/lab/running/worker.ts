import { runJob, type Job } from '@turnwright/simulation';

addEventListener('message', ({ data }: MessageEvent<Job>) => postMessage(runJob(data)));
