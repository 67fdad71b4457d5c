# The Italian of all that the adventure and the quest share, translated by a model.
texts:
  Strength: Forza
  Intelligence: Intelligenza
  Agility: Agilità
  Defense: Difesa
  Attack Power: Forza d'attacco
  Speed: Velocità
  Power: Potenza
  Accuracy: Precisione
  Evasion: Schivata
  Critical Chance: Probabilità di critico
  Warrior: Guerriero
  Mage: Maga
  Rogue: Furfante
  Archer: Arciere
  Goblin: Goblin
  Wolf: Lupo
  Orc: Orco
  Shaman: Sciamano
  Skeleton: Scheletro
  Troll: Troll
  Dragon: Drago
  Knight: Cavaliere
  Sentry: Sentinella
  Dog: Cane
  Prisoner: Prigioniera
  Sword and Shield: Spada e scudo
  Greataxe: Ascia bipenne
  Daggers: Pugnali
  Longbow: Arco lungo
  Ember Staff: Bastone di brace
  Plate: Corazza
  Leathers: Giubba di cuoio
  Warded Robe: Veste protetta
  Healing Potion: Pozione curativa
  Ether: Etere
  Balanced: Equilibrato
  Aggressive: Aggressivo
  Defensive: Difensivo
  Poisoned: Veleno in corpo
  Stunned: Stordimento
  Steady: Saldezza
  Asleep: Sonno
  Taunted: Provocazione
  Guarding: In guardia
  Hidden: Al riparo
  Marked: Marchio
  Singed: Bruciatura
  Furious: Furia
  Shield Bash: Colpo di scudo
  Cleave: Fendente
  Challenge: Sfida
  Fireball: Palla di fuoco
  Heal: Cura
  Revive: Rianima
  Venom Blade: Lama avvelenata
  Backstab: Pugnalata
  Smoke Bomb: Fumogeno
  Shoot: Tiro
  Mark Prey: Marchia la preda
  Volley: Raffica
  Sleep Dart: Dardo soporifero
  Charge: Carica
  Brace: Resisti
  Regroup: Riprendi fiato
  Drink Potion: Bevi la pozione
  Drink Ether: Bevi l'etere
  Bite: Morso
  A plain attack, with the teeth.: Un attacco semplice, con i denti.
  Dirty Knife: Coltello sporco
  Crush: Mazzata
  Hex: Maleficio
  Dragonfire: Fuoco di drago
  Magical: Magico
  Ranged: A distanza
  Poison: Veleno
  Weapon: Arma
  Armour: Armatura
  Pack: Zaino
  Critical: Critico
  Resistance: Resistenza
  Round: Arrotondamento
  Half of it is taken from each hit.: Metà viene tolta a ogni colpo subito.
  The damage of a plain attack, before defense.: Il danno di un attacco semplice, prima della difesa.
  The mana that a plain attack gives back.: Il mana che un attacco semplice restituisce.
  With a d20, it sets the order of each round.: Con un d20, decide l'ordine di ogni ripresa.
  Multiplies all damage dealt, but for poison.: Moltiplica tutti i danni inflitti, tranne il veleno.
  The chance that a weapon hits, less its target's evasion.: La probabilità che un'arma colpisca, meno la schivata del bersaglio.
  Taken from an attacker's accuracy.: Viene tolta alla precisione di chi attacca.
  That a weapon hits half as hard again.: Che un'arma colpisca una volta e mezza più forte.
  brute force: forza bruta
  arcane energy: energia arcana
  precision strike: colpo di precisione
  creeping venom: veleno strisciante
  Each poisoner's dose does its own damage as the bearer's turn begins. Armour does not help.: La dose di ogni avvelenatore fa il suo danno all'inizio del turno. L'armatura non serve.
  Loses its next turn, and is then steady.: Salta il prossimo turno, e poi ottiene Saldezza.
  Cannot be stunned.: Non subisce stordimenti.
  Loses its turns, and cannot dodge. Any damage wakes it.: Salta i turni e non schiva. Qualsiasi danno interrompe il sonno.
  Can aim only at its challenger, and hits a fifth less hard.: Può mirare solo a chi ha lanciato la sfida, e colpisce un quinto meno forte.
  'Taunted: only the challenger will do': 'Provocazione: vale solo chi ha lanciato la sfida'
  Has three times the defense.: Ha il triplo della difesa.
  Much harder to hit with a weapon.: Molto più difficile da colpire con un'arma.
  Takes a third more damage.: Subisce un terzo di danni in più.
  Cannot regenerate.: Non si rigenera.
  Hits a third harder.: Colpisce un terzo più forte.
  +8 defense, but 5% less attack power.: +8 di difesa, ma 5% di forza d'attacco in meno.
  35% more attack power, but misses more often.: 35% di forza d'attacco in più, ma manca più spesso.
  Many more critical hits and +5 speed, but 5% less attack power.: Molti più colpi critici e +5 di velocità, ma 5% di forza d'attacco in meno.
  15% more attack power, but -8 speed.: 15% di forza d'attacco in più, ma -8 di velocità.
  15% more damage of every kind, but -30 mana.: 15% di danni in più di ogni tipo, ma -30 di mana.
  +10 defense, but -10 speed, and magic hurts a tenth more.: +10 di difesa, ma -10 di velocità, e la magia fa un decimo di danni in più.
  Dodges one more blow in ten, but -2 defense.: Schiva un colpo in più su dieci, ma -2 di difesa.
  Magic hurts 30% less and +20 mana, but -3 defense.: La magia fa il 30% di danni in meno e +20 di mana, ma -3 di difesa.
  One draught of health.: Un sorso di salute.
  One draught of mana.: Un sorso di mana.
  A plain blow.: Un colpo semplice.
  A lighter blow that stuns.: Un colpo più leggero, che stordisce.
  One sweep at every enemy who is awake.: Un solo colpo a tutti i nemici svegli.
  Every enemy is asleep: Tutti i nemici dormono
  Draws every enemy to you for two turns, behind a raised guard.: Attira su di te tutti i nemici per due turni, con la guardia alzata.
  Deals twice its cost, and never misses.: Infligge il doppio del suo costo, e non manca mai.
  Restores an ally's health.: Ridà salute a un alleato.
  Brings a fallen ally back with 100 health, and from level 10 with 100 mana.: Rialza un alleato caduto con 100 di salute, e dal livello 10 con 100 di mana.
  A lighter cut that adds two stacks of poison.: Un taglio più leggero, che aggiunge due cariche di veleno.
  A heavy blow. Always critical on the stunned or sleeping, or out of smoke.: Un colpo pesante. Sempre critico su chi è stordito o dorme, o uscendo dal fumo.
  For two turns, weapons miss the whole party far more often.: Per due turni, le armi mancano la compagnia molto più spesso.
  A plain shot.: Un tiro semplice.
  A shot after which the target takes a third more damage for three turns.: Un tiro dopo il quale il bersaglio subisce un terzo di danni in più per tre turni.
  Three quick arrows, each at a random enemy who is awake.: Tre frecce rapide, ognuna su un nemico sveglio a caso.
  Puts an enemy to sleep for three turns, or until it is hurt.: Addormenta un nemico per tre turni, o finché non viene ferito.
  A lighter blow, and a switch to the aggressive style.: Un colpo più leggero, e il passaggio allo stile aggressivo.
  Recover a fifth of your health, and switch to the defensive style.: Recupera un quinto della salute, e passa allo stile difensivo.
  Recover a fifth of your mana, and switch to the balanced style.: Recupera un quinto del mana, e passa allo stile equilibrato.
  Restores 40% of your health, and cures poison.: Ridà il 40% della salute, e cura il veleno.
  Restores half of your mana.: Ridà metà del mana.
  The fire is still building: Il fuoco sta ancora montando
  No edge, and no opening.: Nessun vantaggio, e nessun fianco scoperto.
  Deal 30% more damage, and take a fifth more.: Infliggi il 30% di danni in più, e ne subisci un quinto in più.
  Take 30% less damage, and deal a fifth less.: Subisci il 30% di danni in meno, e ne infliggi un quinto in meno.
  Stands in front, stuns, and sweeps crowds.: Sta davanti, stordisce e falcia le folle.
  Burns, heals and raises the fallen. A plain attack gives back 5 mana.: Brucia, cura e rialza i caduti. Un attacco semplice ridà 5 di mana.
  Quick, with poison for the big and a knife for the helpless.: Veloce, con il veleno per i grossi e il coltello per gli indifesi.
  Marks the target for the party, and takes one enemy out of the fight.: Indica il bersaglio alla compagnia, e toglie di mezzo un nemico.
  Weak, with a filthy knife.: Debole, con un coltello lurido.
  Fast, and drawn to the wounded.: Veloce, e attirato dai feriti.
  Hits hard, and can stun.: Picchia forte, e può stordire.
  Hexes from behind, and heals its own.: Lancia malefici da dietro, e cura i suoi.
  Arrows pass through it, and poison and sleep mean nothing to it.: Le frecce lo attraversano, e veleno e sonno non gli dicono nulla.
  Heals every turn, unless magic has just singed it.: Guarisce a ogni turno, se la magia non l'ha appena bruciato.
  Breathes fire on everyone, shrugs off magic, and grows furious at half health.: Sputa fuoco su tutti, si scrolla di dosso la magia, e a metà salute s'infuria.
  A heavy sleeper in heavy armour.: Sonno pesante, armatura pesante.
  Seldom sleeps, and knows every bird call.: Dorme di rado, e conosce ogni verso d'uccello.
  Loyal, and the one thing that the knight fears.: Fedele, e l'unica cosa di cui il cavaliere ha paura.
  Tied up, and no help in a fight.: Legata, e di nessun aiuto in battaglia.
  Cover of Night: Favore della notte
  Exposed by the Dawn: Tradita dall'alba
  Sneaking: Di soppiatto
  Unaware: Ignaro
  Captive: In catene
  Signalled: Avvertita
  Informed: Informata
  Freed: Libera
  Fast Attack: Attacco rapido
  Spy: Spia
  Signal Prisoner: Avverti la prigioniera
  Free Prisoner: Libera la prigioniera
  Rolf: Rolf
  Mira: Mira
  Vex: Vex
  Wren: Wren
  Annalyn: Annalyn
  The knight is awake, and in his armour: Il cavaliere è sveglio, e ha l'armatura
  Only the knight can be caught out of his armour: Solo il cavaliere si può cogliere senza armatura
  Everyone sleeps, and sleepers give nothing away: Dormono tutti, e chi dorme non rivela nulla
  The archer is awake, and knows bird calls: L'arciere è sveglio, e conosce i versi degli uccelli
  The prisoner is asleep, and would not hear: La prigioniera dorme, e non sentirebbe
  The archer is awake: L'arciere è sveglio
  The knight is awake, and there is no dog to scare him: Il cavaliere è sveglio, e non c'è un cane a spaventarlo
  The prisoner is asleep, and would wake with a cry: La prigioniera dorme, e si sveglierebbe con un grido
  The rescue has failed.: Il salvataggio è fallito.
  The camp does not know that she is here. It ends at dawn.: L'accampamento non sa che è qui. Finisce all'alba.
  Not while sneaking: Non mentre ti muovi di soppiatto
  Keeps still until the alarm.: Resta immobile fino all'allarme.
  Dozes and wakes, and does not fight until the alarm.: Sonnecchia e si sveglia, e non combatte fino all'allarme.
  Heard the bird call, and stays awake.: Ha sentito il richiamo, e resta sveglia.
  Knows the guards. Each stack adds a fifth to her damage.: Conosce le guardie. Ogni carica aggiunge un quinto ai suoi danni.
  Out of the ropes.: Fuori dalle corde.
