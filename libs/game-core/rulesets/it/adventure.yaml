# The Italian of the adventure's fights, translated by a model.
texts:
  At Heel: Al piede
  A First Lesson: Una prima lezione
  Wolves at Dusk: Lupi al tramonto
  The Goblin Cave: La grotta dei goblin
  The Restless Crypt: La cripta senza pace
  The Troll's Toll: Il pedaggio del troll
  The Ember Queen: La Regina di Brace
  Annalyn's Rescue: Il salvataggio di Annalyn
  Annalyn's Rescue, with Her Dog: Il salvataggio di Annalyn, con il cane
  Necromancer: Negromante
  Ember Queen: Regina di Brace
  Priest: Sacerdote
  Adventure: Battaglie
  Four heroes, a road full of monsters, and a friend to rescue before dawn.: Quattro eroi, una strada piena di mostri, e un'amica da salvare prima dell'alba.
  One warrior, one orc. Stun it, and keep the potion for when you need it.: Un guerriero, un orco. Stordiscilo, e tieni la pozione per quando serve.
  The pack goes for whoever bleeds. Keep the mage on her feet.: Il branco punta chi sanguina. Tieni in piedi la maga.
  Knives in the dark, an orc in the way, and a shaman who mends them all.: Coltelli nel buio, un orco di traverso, e uno sciamano che li rimette tutti in sesto.
  A stranger who will not give a name leads you down among the dead.: Una sconosciuta che non vuol dire il suo nome ti guida giù tra i morti.
  Its wounds close as you watch. Only fire keeps them open.: Le sue ferite si chiudono a vista d'occhio. Solo il fuoco le tiene aperte.
  The dragon and her two priests. Bring everything that you have learned.: La draghessa e i suoi due sacerdoti. Porta tutto quello che hai imparato.
  A knight and an archer hold her friend. Sneak or strike, but do it before dawn.: Un cavaliere e un arciere tengono la sua amica. Di soppiatto o di forza, ma prima dell'alba.
  While the knight sleeps, hit him hard before his armour is on. This raises the alarm.: Mentre il cavaliere dorme, colpiscilo forte prima che metta l'armatura. Scatta l'allarme.
  While anyone is awake, gain a lasting edge for the fight. A guard may see you.: Finché qualcuno è sveglio, ottieni un vantaggio duraturo per la battaglia. Una guardia può vederti.
  While the archer sleeps, a bird call keeps the prisoner from dozing off again.: Mentre l'arciere dorme, un richiamo impedisce alla prigioniera di riassopirsi.
  While the archer sleeps, cut the ropes and win. With no dog, the knight must sleep too, and the prisoner be awake.: Mentre l'arciere dorme, taglia le corde e vinci. Senza cane deve dormire anche il cavaliere, e la prigioniera dev'essere sveglia.
  It ends at dawn.: Finisce all'alba.
  Dozes and wakes.: Sonnecchia e si sveglia.
  Free her friend before dawn. The knight fears the dog, but the archer seldom sleeps.: Libera la sua amica prima dell'alba. Il cavaliere teme il cane, ma l'arciere dorme di rado.
