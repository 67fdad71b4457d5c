# A short game in Italian, with its own pictures, sounds and colour, and an English translation.
#   turnwright export --rules examples/il-faro/rules.yaml --out faro.html
format: 1
language: it
translations: { en: ./en.yaml }
name: Il Faro Spento
description: Da tre notti il faro è buio, e stanotte rientrano le barche.
credits: Disegni e suoni fatti per questo esempio di Turnwright.
icon: lighthouse
image: pictures/faro.svg
music: sounds/onde.wav
accent: '#1f8a9e'

stats: { maxHealth: 30 + 8 * level, forza: 7 + level, corazza: 0 }
pools:
  monete: { max: 999, start: 0, shared: true, icon: 🪙 }
turns: { initiative: d6 + user.level }
damage: [{ corazza: 'max(1, amount - target.corazza)' }]

actions:
  colpo: { icon: punch, effects: [{ damage: user.forza + d4 }] }
  arpione:
    icon: harpoon-trident
    description: Un colpo lungo, che chiede un turno per recuperare la cima.
    cooldown: 1
    effects: [{ damage: user.forza + 2d6 }]
  rintocco:
    icon: ringing-bell
    sound: sounds/campana.wav
    description: Colpisce tutti i nemici, e può stordirli.
    cost: 6
    area: all
    effects: [{ damage: user.forza }, { apply: stordimento, chance: 25% }]
  chele: { icon: crab-claw, effects: [{ damage: user.forza + d4 }] }
  ondata: { icon: big-wave, area: all, cooldown: 2, effects: [{ damage: user.forza }] }

conditions:
  stordimento: { icon: 💫, description: Salta un turno., duration: 1, skipsTurn: true }

items:
  zuppa:
    image: pictures/zuppa.png
    description: Cura 30 di salute.
    price: 8
    target: ally
    betweenFights: true
    effects: [{ heal: 30 }]

gear:
  cerata:
    {
      image: pictures/cerata.png,
      description: Ferma 2 danni.,
      price: 14,
      slot: abito,
      add: { corazza: 2 },
    }

talents:
  fiato: { icon: lungs, description: Più salute., add: { maxHealth: 12 } }
  braccio: { icon: biceps, description: Più forza., add: { forza: 2 } }

classes:
  pescatrice:
    image: pictures/pescatrice.png
    actions: [colpo, arpione]
    talents: [fiato, braccio]
    talentPoints: level - 1
  campanaro:
    icon: bell
    stats: { maxMana: 18 }
    actions: [colpo, rintocco]
    talents: [fiato, braccio]
    talentPoints: level - 1
  granchio:
    image: pictures/granchio.svg
    stats: { maxHealth: 22, forza: 4 }
    actions: [chele]
    rewards: { experience: 50, gain: { monete: 10 } }
  piovra:
    icon: giant-squid
    stats: { maxHealth: 150, forza: 12 }
    actions: [colpo, ondata]

speakers:
  guardiana: { name: La guardiana, image: pictures/guardiana.svg }

encounters:
  scogli:
    name: Gli scogli
    description: La bassa marea ha lasciato qualcosa sul sentiero.
    difficulty: facile
    icon: crab
    image: pictures/scogli.svg
    teams:
      paese: &compagnia
        - { id: ada, name: Ada, class: pescatrice }
        - { id: nino, name: Nino, class: campanaro, image: pictures/nino.png }
      mare: [{ class: granchio, count: 2 }]
  lanterna:
    name: La lanterna
    description: Qualcosa si è avvolto intorno alla luce.
    difficulty: difficile
    icon: giant-squid
    image: pictures/lanterna.png
    music: sounds/tempesta.wav
    teams: { paese: *compagnia, mare: [{ class: piovra }] }

campaigns:
  faro:
    name: La notte del faro
    description: Attraversa gli scogli, sali la torre e riaccendi la luce.
    icon: lighthouse
    image: pictures/faro.svg
    party: *compagnia
    bag: { zuppa: 1 }
    steps:
      - speaker: guardiana
        text: Le mie gambe non fanno più quelle scale, {{ ada }}. Andateci voi.
      - fight: scogli
      - name: La capanna
        image: pictures/faro.svg
        speaker: guardiana
        text: Avete {{ ada.monete }} monete. Prendete quel che vi serve.
        shop: { sells: [zuppa, { ware: cerata, stock: 1 }] }
      - name: Ai piedi della torre
        speaker: nino
        text: Sono duecento gradini. Ci fermiamo un momento?
        choose:
          - {
              name: Riprendi fiato,
              icon: sleep,
              pick: 1,
              steps: [{ effects: [{ heal: 20 }, { mana: 18 }] }],
            }
          - { name: Sali subito, icon: stairs }
      - fight: lanterna
      - name: La luce
        image: pictures/faro.svg
        text: La fiamma riprende. Una dopo l'altra, le barche trovano il porto.
        end: won
    expect: { winRate: [0.7, 1] }
