export const EXAMPLES = {
  Pipe: `# One command a line, with | between its fields.
hero warrior|Rolf
hero mage|Mira
hero rogue|Vex
learn Mira|Fireball|30|45
attack Rolf|Vex
attack Vex|Mira
cast Mira|0|Rolf
level Vex
status Rolf
`,
  Colon: `# Commas or line ends between commands.
CREATE_WARRIOR:Rolf:120:5:18
CREATE_MAGE:Mira:80:7:14:50
CREATE_ARCHER:Wren:90:4:16
ATTACK:Rolf:Mira, ATTACK:Wren:Mira
HEAL:Mira:25
ATTACK:Mira:Rolf
STATUS:Mira
`,
};
