# The Italian of the quest, translated by a model.
texts:
  Gold: Oro
  Forager: Raccoglitrice
  Houndmaster: Capocaccia
  Shieldbearer: Portascudo
  Restless Dead: Morto inquieto
  Steward: Intendente
  Silvered Steward: Intendente d'argento
  Teeth: Denti
  Fur: Pelo
  Rowan Charm: Amuleto di sorbo
  Hare's Foot: Zampa di lepre
  Wolf Tooth: Dente di lupo
  Barrow Ring: Anello del tumulo
  Burning: In fiamme
  Bleeding: Emorragia
  Shielded: Scudo
  Rattled: Spavento
  Sneezing: Starnuti
  Fed: Pancia piena
  Way Out: Via di fuga
  Counting: Conteggio
  Risen: Di nuovo in piedi
  Bitter Leaf: Foglia amara
  Spores: Spore
  Rupture: Squarcio
  Keen Edge: Filo tagliente
  Riposte: Risposta
  Flurry: Gragnola
  Thick Hide: Pelle dura
  Bodyguard: Guardia del corpo
  Shield Wall: Muro di scudi
  Heavy Hand: Mano pesante
  Second Wind: Secondo fiato
  Timber!: Cade!
  Kindling: Fascine
  Embers: Tizzoni
  Wildfire: Incendio
  Deep Well: Pozzo profondo
  Barkskin: Pelle di corteccia
  Green Rain: Pioggia verde
  Steady Aim: Mira ferma
  Pinning Shot: Tiro che inchioda
  Heart Shot: Tiro al cuore
  Light Foot: Passo leggero
  Barbs: Uncini
  Hail: Grandine
  Strong Jaws: Mascelle forti
  Worry: Azzanna
  Takedown: Atterra
  Thick Coat: Pelo folto
  Bark: Abbaia
  Good Dog: Bravo cane
  Full Basket: Cesto pieno
  Bramble Tea: Tisana di rovo
  Harvest: Raccolto
  Good Arm: Buon braccio
  Puffball: Vescia
  Hornets: Calabroni
  In Hiding: Al coperto
  Suspicion: Sospetto
  Knots: Nodi
  Wet Nose: Naso umido
  Sling: Fionda
  Berries: Bacche
  Swap: Cambio
  Run: Fuggi
  Whistle: Fischio
  Raise Dead: Desta i morti
  Grave Chill: Gelo di tomba
  Count: Conta
  Reckoning: Resa dei conti
  Potion: Pozione
  Smelling Salts: Sali
  Fire Pot: Pignatta di fuoco
  Trinket: Ninnolo
  Pelt: Pelliccia
  Silver Ore: Argento grezzo
  The pedlar: Il merciaio
  The smith: Il fabbro
  The quartermaster: Il magazziniere
  Steward Corvin: Intendente Corvin
  The Camp: L'accampamento
  The Brambles: I rovi
  The Ford: Il guado
  The Marsh: La palude
  The Ridge: Il crinale
  The Kennels: I canili
  The Mine Road Gate: Il cancello della miniera
  The Toll Bridge: Il ponte del pedaggio
  The Barrow: Il tumulo
  The Silver Mine: La miniera d'argento
  The Counting Room: La stanza dei conti
  Annalyn's Quest: La ricerca di Annalyn
  Charm: Amuleto
  Burr: Burr
  Linnet: Linnet
  Bowman: Arciere
  Rider: Staffetta
  Overseer: Sorvegliante
  Guard: Guardia
  Setting Out: La partenza
  The Charcoal Hut: La carbonaia
  The Fork: Il bivio
  The Crossroads: Il crocevia
  The Pedlar: Il merciaio
  The Last Hour: L'ultima ora
  Back In Town: Di nuovo in paese
  The Smith: Il fabbro
  The Toll: Il pedaggio
  The Old King: Il vecchio re
  The Door: La porta
  The Stores: Lo spaccio
  The Bell: La campana
  Takes magical damage as its turn begins.: Subisce danni magici all'inizio del turno.
  Takes damage for each stack as its turn begins. Armour does not help.: Subisce danni per ogni carica all'inizio del turno. L'armatura non serve.
  Each stack takes one point of damage.: Ogni carica assorbe un danno.
  Hits a quarter less hard.: Colpisce un quarto meno forte.
  Its weapon misses much more often.: La sua arma manca molto più spesso.
  Recovers health as its turn begins.: Recupera salute all'inizio del turno.
  Has seen a way out, and may Run.: Ha visto un'uscita, e può usare Fuggi.
  His next turn hits everyone, very hard. Stun him, or Brace.: Al prossimo turno colpisce tutti, e molto forte. Stordiscilo, o usa Resisti.
  Has got up once, and will not again.: Si è già rialzato una volta, e non lo farà più.
  All the weapon that he needs.: Non gli serve altra arma.
  Nothing else will fit over it.: Sopra non ci sta nient'altro.
  A fifth more health.: Un quinto di salute in più.
  More critical hits, and +6 speed.: Più colpi critici, e +6 di velocità.
  15% more damage.: 15% di danni in più.
  35% more damage, but a tenth less health.: 35% di danni in più, ma un decimo di salute in meno.
  Nobody is hurt: Nessuno è ferito
  Adds a stack of poison to every enemy, and keeps the turn.: Aggiunge una carica di veleno a ogni nemico, e non consuma il turno.
  A cut that is 40% stronger for each stack of poison in its target.: Un taglio del 40% più forte per ogni carica di veleno nel bersaglio.
  Three quick cuts, any of which may be critical.: Tre tagli rapidi, e ognuno può essere critico.
  Shields each of the party from a sixth of your health in damage.: Protegge ogni compagno da danni pari a un sesto della tua salute.
  A blow of more than twice the strength.: Un colpo forte più del doppio.
  Burns every enemy, and never misses.: Brucia tutti i nemici, e non manca mai.
  Shields a friend from some damage.: Protegge un compagno da un po' di danni.
  Heals the whole party, and cures poison.: Cura tutta la compagnia, anche dal veleno.
  A shot that stuns.: Un tiro che stordisce.
  A heavy shot. Always critical on the marked.: Un tiro pesante. Sempre critico su chi ha il Marchio.
  An arrow for every enemy.: Una freccia per ogni nemico.
  A bite that adds three stacks of bleeding.: Un morso che aggiunge tre cariche di emorragia.
  A hard bite that stuns.: Un morso forte, che stordisce.
  Every enemy hits a quarter less hard for two turns.: Tutti i nemici colpiscono un quarto meno forte per due turni.
  A fallen friend gets up with half of their health.: Un compagno caduto si rialza con metà della salute.
  Restores a third of a friend's mana.: Ridà a un compagno un terzo del mana.
  Nobody is short of mana: A nessuno manca il mana
  The whole party recovers health for three turns.: Tutta la compagnia recupera salute per tre turni.
  Every enemy's weapon misses more often for two turns.: Le armi di tutti i nemici mancano più spesso per due turni.
  Five stings, each at a random enemy. Armour does not help.: Cinque punture, ognuna su un nemico a caso. L'armatura non serve.
  A plain stone.: Un semplice sasso.
  A friend recovers health now, and for three turns.: Un compagno recupera salute subito, e per tre turni.
  Change places with a friend in reserve, who acts from the next round.: Cedi il posto a un compagno in riserva, che agisce dalla prossima ripresa.
  The whole party flees. It works one time in seven, and more often with every round.: Tutta la compagnia fugge. Riesce una volta su sette, e più spesso a ogni ripresa.
  Calls a wolf, three times a fight.: Chiama un lupo, tre volte per battaglia.
  A skeleton climbs out of the floor.: Uno scheletro esce dal pavimento.
  Cold for two enemies at once.: Freddo per due nemici insieme.
  Begins to count.: Comincia a contare.
  One, two, three, four of you. Carry the one.: Uno, due, tre, quattro. Col riporto di uno.
  Molten silver for everyone.: Argento fuso per tutti.
  He has not counted: Non ha contato
  Shoots from behind somebody else.: Tira da dietro qualcun altro.
  Knows what can be eaten, and what can be thrown.: Sa che cosa si può mangiare, e che cosa si può tirare.
  Takes most blows that are aimed at an ally, unless stunned or asleep. Sweeps and volleys get past.: Prende quasi tutti i colpi diretti a un alleato, se non è stordito o addormentato. Fendenti e raffiche passano.
  Somebody's grandparent. It gets up again once.: Il nonno di qualcuno. Si rialza una volta.
  Raises the dead, and hides behind the living.: Desta i morti, e si nasconde dietro i vivi.
  Counts aloud, and then collects. A stun makes him lose count.: Conta ad alta voce, e poi riscuote. Uno stordimento gli fa perdere il conto.
  Poison does 30% more for each rank.: Il veleno fa il 30% in più per ogni grado.
  A new action, which poisons every enemy.: Una nuova azione, che avvelena tutti i nemici.
  A new action, which hits harder for each stack of poison.: Una nuova azione, più forte per ogni carica di veleno.
  More critical hits for each rank.: Più colpi critici per ogni grado.
  Parries one weapon's blow in four, and strikes back.: Para un colpo d'arma su quattro, e contrattacca.
  A new action, which cuts three times.: Una nuova azione, che taglia tre volte.
  9% more health for each rank.: 9% di salute in più per ogni grado.
  Steps in front of a friend who is below half health, one time in two.: Una volta su due fa da scudo a un compagno sotto metà salute.
  A new action, which shields the whole party.: Una nuova azione, che protegge tutta la compagnia.
  8% more damage for each rank.: 8% di danni in più per ogni grado.
  Recovers a third of the damage that it deals.: Recupera un terzo dei danni che infligge.
  A new action, which is one enormous blow.: 'Una nuova azione: un solo colpo enorme.'
  Magic leaves its target burning.: La magia lascia il bersaglio in fiamme.
  A new action, which burns every enemy.: Una nuova azione, che brucia tutti i nemici.
  30% more mana and stronger healing for each rank.: 30% di mana in più e cure più forti per ogni grado.
  A new action, which shields a friend and keeps the turn.: Una nuova azione, che protegge un compagno e non consuma il turno.
  A new action, which heals the whole party.: Una nuova azione, che cura tutta la compagnia.
  A new action, which stuns.: Una nuova azione, che stordisce.
  A new action, which is always critical on the marked.: Una nuova azione, sempre critica su chi ha il Marchio.
  Dodges more, and has more mana, for each rank.: Schiva di più, e ha più mana, per ogni grado.
  Every arrow leaves its target bleeding.: Ogni freccia fa sanguinare il bersaglio.
  A new action, which shoots every enemy.: Una nuova azione, che tira a tutti i nemici.
  15% more damage for each rank.: 15% di danni in più per ogni grado.
  12% more damage for each rank.: 12% di danni in più per ogni grado.
  A new action, which leaves its target bleeding.: Una nuova azione, che fa sanguinare il bersaglio.
  A new action, which bites hard and stuns.: Una nuova azione, che morde forte e stordisce.
  20% more health for each rank.: 20% di salute in più per ogni grado.
  A new action, which weakens every enemy.: Una nuova azione, che indebolisce tutti i nemici.
  A new action, which gets a fallen friend up.: Una nuova azione, che rialza un compagno caduto.
  Berries heal 25% more for each rank.: Le bacche curano il 25% in più per ogni grado.
  A new action, which restores mana and keeps the turn.: Una nuova azione, che ridà mana e non consuma il turno.
  A new action, which gives berries to the whole party.: Una nuova azione, che dà bacche a tutta la compagnia.
  A new action, which makes every enemy miss more often.: Una nuova azione, che fa sbagliare più colpi a tutti i nemici.
  A new action, which stings five times.: Una nuova azione, che punge cinque volte.
  Shared by the party.: È di tutta la compagnia.
  Restores half of a friend's health, and cures poison.: Ridà a un compagno metà della salute, e cura il veleno.
  A fallen friend gets up with a third of their health, unless a reserve has taken their place.: Un compagno caduto si rialza con un terzo della salute, se una riserva non ne ha preso il posto.
  Hurts every enemy. Anyone can throw it.: Ferisce tutti i nemici. Può lanciarla chiunque.
  Stolen more than once. Shops buy it.: Rubato più di una volta. Le botteghe lo comprano.
  Still damp. Shops buy it.: Ancora umida. Le botteghe la comprano.
  Very cold. Shops buy it.: Freddissimo. Le botteghe lo comprano.
  Undo five knots before dawn, or strike. At five Suspicion the camp wakes. It falls by one in each round that both guards sleep.: Sciogli cinque nodi prima dell'alba, o colpisci. A cinque di Sospetto l'accampamento si sveglia. Il Sospetto cala di uno a ogni ripresa in cui dormono entrambe le guardie.
  Hit the sleeping knight hard, and fight. His armour and purse are yours if you win, but word will reach the mine.: Colpisci forte il cavaliere che dorme, e combatti. Se vinci, armatura e borsa sono tue, ma la voce arriverà alla miniera.
  Listen, and deal more damage tonight. The third time, learn the Steward's secret. Suspicion +1.: Ascolta, e stanotte infliggi più danni. La terza volta scopri il segreto dell'Intendente. Sospetto +1.
  The Steward wakes the dead with a bell, it seems. It hangs by one old rope, right over his desk.: A quanto pare l'Intendente sveglia i morti con una campana. È appesa a una vecchia corda, proprio sopra la sua scrivania.
  A bird call, and Linnet works one knot loose without a sound. She cannot reach the last.: Un richiamo, e Linnet allenta un nodo senza far rumore. All'ultimo non arriva.
  Harder to hit until dawn.: Più difficile da colpire fino all'alba.
  At five stacks, the camp wakes.: A cinque cariche l'accampamento si sveglia.
  Tied to a cartwheel.: Legata alla ruota di un carro.
  One for each knot that still holds.: Una carica per ogni nodo che tiene ancora.
  A goblin, with its head in Linnet's basket.: Un goblin, con la testa nel cesto di Linnet.
  Venom first. It costs mana, but it bites again on each of his turns.: Prima il veleno. Costa mana, ma torna a mordere a ogni suo turno.
  Charge strikes and turns a hero aggressive, to deal more and take more. Brace heals and turns one defensive. A style lasts until it is changed.: 'Carica colpisce e dà lo stile aggressivo: più danni inflitti, e più subiti. Resisti cura e dà lo stile difensivo. Uno stile dura finché non lo cambi.'
  They go for whoever bleeds. There are potions in the bag if it gets worse.: Puntano chi sanguina. Se si mette male, nella borsa ci sono le pozioni.
  Three goblins, and three dirty knives. The party may Run, and leave the herbs.: Tre goblin, e tre coltelli sporchi. La compagnia può fuggire, e lasciare le erbe.
  One orc, whose blows can stun, which costs a turn. The party may Run, and leave the gold.: Un orco, i cui colpi possono stordire, il che costa un turno. La compagnia può fuggire, e lasciare l'oro.
  Must I do all the biting myself?: Devo mordere tutto io?
  That is her! The one from the camp!: È lei! Quella dell'accampamento!
  Its wounds close as you watch, and only magic keeps them open. To lose here is not the end.: Le sue ferite si chiudono a vista d'occhio, e solo la magia le tiene aperte. Perdere qui non è la fine.
  There are too many, they get up again, and the far door is open. Run.: Sono troppi, si rialzano, e la porta in fondo è aperta. Fuggi.
  Two overseers, and a shaman who mends them.: Due sorveglianti, e uno sciamano che li rimette in sesto.
  Steward Corvin keeps the dead at work, and has more than one way to be paid. Bring him down, and the rest stop.: L'Intendente Corvin tiene i morti al lavoro, e ha più di un modo per farsi pagare. Abbattilo, e gli altri si fermano.
  That is my shift done.: Il mio turno è finito.
  Night shift! Up, all of you!: Turno di notte! In piedi, tutti!
  Then I shall close the books myself.: Allora i conti li chiudo io.
  He drinks from the crucible. The silver shows through his skin.: Beve dal crogiolo. L'argento gli traspare dalla pelle.
  Counted again. You paid too much. Brought the change.: Ricontato. Pagato troppo. Portato il resto.
  Quest: La ricerca
  Annalyn follows a trail of spilt berries, and gathers friends on the way.: Annalyn segue una scia di bacche cadute, e per strada raccoglie amici.
  Her best friend was taken while picking berries. Find her, and then find who paid.: Hanno preso la sua migliore amica mentre coglieva bacche. Trovala, e poi trova chi ha pagato.
  Linnet went to pick berries at noon. At dusk her mother is at Annalyn's door with one of her shoes, and will not stay in the house alone. Burr, the dog, is already at the gate.: A mezzogiorno Linnet è andata a cogliere bacche. Al tramonto sua madre è alla porta di Annalyn con una sua scarpa, e non vuole restare in casa da sola. Burr, il cane, è già al cancello.
  Take the dog: Porta il cane
  He bites, he learns, and men in armour fear him.: Morde, impara, e gli uomini in armatura lo temono.
  Leave him with her: Lascialo con lei
  "She gives you all that she has: two potions, 60 gold and Linnet's charm.": "Ti dà tutto quello che ha: due pozioni, 60 d'oro e l'amuleto di Linnet."
  The berries lie in a line, as if let fall one at a time. Where they begin, something is eating them.: Le bacche sono in fila, come lasciate cadere una alla volta. Dove cominciano, qualcosa le sta mangiando.
  Every second level brings a point to spend under Talents. There are two branches, and not points enough for both.: Ogni due livelli arriva un punto da spendere in Talenti. I rami sono due, e i punti non bastano per entrambi.
  Two horses went north, one carrying double. At the charcoal hut, two people saw them pass. One must stay and watch the kiln.: Due cavalli sono andati a nord, uno con doppio carico. Alla carbonaia, in due li hanno visti passare. Uno deve restare a badare al fuoco.
  Rolf, the woodcutter: Rolf, il taglialegna
  A warrior. He stands in front, and stuns.: Un guerriero. Sta davanti, e stordisce.
  Already with you: È già con te
  I have never hit anything but trees. Mind you, none of them got up.: Finora ho colpito solo alberi. Però non se n'è rialzato nessuno.
  Wren, the poacher: Wren, la bracconiera
  I know every path north of here. Please do not ask the gamekeeper why.: Conosco ogni sentiero a nord di qui. Per favore, non chiedere perché al guardacaccia.
  At the ford the hoofprints go into the water. The wolves on the far bank wear collars.: Al guado le orme degli zoccoli entrano in acqua. I lupi sull'altra riva portano il collare.
  The riders split up to muddle the trail. Both ways lead north.: I cavalieri si sono divisi per confondere le tracce. Entrambe le vie portano a nord.
  Through the marsh: Per la palude
  'Goblins, and the herbs that they sit on: two potions.': 'Goblin, e le erbe su cui stanno seduti: due pozioni.'
  The reeds are giggling.: Le canne ridacchiano.
  It is a long way round, and nobody mentions it.: Il giro è lungo, e nessuno ne parla.
  Over the ridge: Per il crinale
  An orc, and what he has taken from travellers.: Un orco, e quello che ha tolto ai viandanti.
  The path is one orc wide.: Il sentiero è largo un orco.
  At the crossroads two people sit in the stocks. A pedlar lends you his pliers, which break after one lock.: Al crocevia ci sono due persone alla gogna. Un merciaio ti presta le sue tenaglie, che si rompono dopo un lucchetto.
  Mira, the hedge witch: Mira, la strega di campagna
  A mage. She burns, heals and raises the fallen.: Una maga. Brucia, cura e rialza i caduti.
  I said that the Steward smelt of graves. I got three days, and he still does.: Ho detto che l'Intendente puzzava di tomba. Mi hanno dato tre giorni, e lui puzza ancora.
  Vex, the pickpocket: Vex, il borsaiolo
  A second rogue. His venom adds to hers, and he has 30 gold that he will not explain.: Un secondo furfante. Il suo veleno si somma a quello di lei, e ha 30 d'oro che non vuole spiegare.
  Much obliged. Here is your purse back, as a token of trust.: Obbligatissimo. Ti ridò la borsa, in segno di fiducia.
  Those were good pliers. Now, I buy whatever the last owner has stopped needing, and I sell the rest.: "Erano buone tenaglie. Dunque: compro quello che all'ultimo proprietario non serve più, e vendo il resto."
  You smell the kennels before you see them. A man puts two fingers in his mouth.: I canili si sentono col naso prima che con gli occhi. Un uomo si mette due dita in bocca.
  Burr looks into each empty kennel. Then he comes and sits on Annalyn's foot.: Burr guarda in ogni cuccia vuota. Poi viene a sedersi sul piede di Annalyn.
  There is firelight on the next hill, and an hour until the moon sets.: C'è un fuoco sulla collina accanto, e manca un'ora al tramonto della luna.
  Sleep in the straw: Dormi nella paglia
  Everyone recovers all health and mana.: Tutti recuperano tutta la salute e il mana.
  It is a short hour, and full of fleas.: È un'ora corta, e piena di pulci.
  Search the houndmaster's hut: Fruga nella baracca del capocaccia
  No rest, but he kept a wolf tooth charm.: Niente riposo, ma teneva un dente di lupo come amuleto.
  It is under the third floorboard that you try.: È sotto la terza asse che provi.
  Linnet is tied to a cartwheel. A knight and an archer share the watch, and a jug. The others wait in the trees while Annalyn goes in alone.: Linnet è legata alla ruota di un carro. Un cavaliere e un arciere si dividono la guardia, e una brocca. Gli altri aspettano tra gli alberi, mentre Annalyn entra da sola.
  They will not miss me until breakfast. I took the jug, and forty in silver that was under it.: Non si accorgeranno di nulla fino a colazione. Ho preso la brocca, e quaranta monete che c'erano sotto.
  That was the loudest rescue that I have ever had. One of the horses got away, toward the mine.: È stato il salvataggio più rumoroso che mi sia mai capitato. Un cavallo è scappato, verso la miniera.
  Behind the berry patch I saw the Steward's men carry coffins out of the barrow, and the coffins were knocking. My grandmother is in there. I am coming with you.: Dietro i rovi ho visto gli uomini dell'Intendente portare bare fuori dal tumulo, e le bare bussavano. Là dentro c'è mia nonna. Vengo con voi.
  By morning, one more friend will come along.: Prima del mattino si unirà un altro amico.
  The kiln went out anyway. Who wants hitting?: Tanto la carbonaia si è spenta. Chi c'è da colpire?
  I have had his deer for years. It seems rude not to meet the man.: Sono anni che mangio i suoi cervi. Mi pare scortese non presentarmi.
  They let me out for good behaviour. The stocks were on fire at the time.: Mi hanno rilasciata per buona condotta. La gogna, in quel momento, andava a fuoco.
  A whole mine of silver, and the staff are dead? I feel it is my duty.: Un'intera miniera d'argento, e il personale è morto? Lo sento come un dovere.
  My father is in that barrow. I still want paying. And keep 60 back, if you mean to be polite to the troll.: In quel tumulo c'è mio padre. Voglio essere pagato lo stesso. E tenete da parte 60 monete, se volete essere gentili col troll.
  The gate on the mine road is new, and so are the bowmen.: Il cancello sulla strada della miniera è nuovo, e anche gli arcieri.
  The troll holds out a hand the size of a cart seat. Nobody has ever paid it.: Il troll tende una mano grande come il sedile di un carro. Nessuno l'ha mai pagato.
  Pay the toll: Paga il pedaggio
  No fight. Trolls have long memories.: Niente battaglia. I troll hanno la memoria lunga.
  It counts the coins twice, and gets two answers.: Conta le monete due volte, e ottiene due risultati.
  Fight the troll: Affronta il troll
  It has a wolf tooth charm on a string, and a potion that it cannot open.: Ha un dente di lupo appeso a uno spago, e una pozione che non riesce ad aprire.
  It seems pleased.: Sembra contento.
  It shakes half of your gold out, and throws you in the river one by one. The current is going your way.: Vi scuote finché cade metà dell'oro, e vi butta nel fiume uno alla volta. La corrente va dalla vostra parte.
  The way into the mine is through the barrow. Those who are left there have been told to keep it.: Alla miniera si entra dal tumulo. A quelli che ci sono rimasti è stato detto di custodirlo.
  That one has the smith's nose. Oh, do not break them, Annalyn. Run!: Quello ha il naso del fabbro. Oh, non romperli, Annalyn. Fuggi!
  The dead stop at the far door. One of them holds it open for the last of you.: I morti si fermano alla porta in fondo. Uno la tiene aperta per l'ultimo di voi.
  One tomb is still shut. It is dry here, and quiet, and the torches will last for one thing more.: Una tomba è ancora chiusa. Qui è asciutto e tranquillo, e le torce bastano per una cosa sola.
  Rest among the dead: Riposa tra i morti
  Nobody snores, which is the worst of it.: Nessuno russa, ed è la cosa peggiore.
  Open the tomb: Apri la tomba
  No rest, but the old king has a ring that he is not using.: Niente riposo, ma il vecchio re ha un anello che non usa.
  The ring comes off. So does the finger.: L'anello viene via. Anche il dito.
  Below, the dead swing picks in the dark, and need no wages. The overseers do, and mean to earn them.: Là sotto i morti picconano al buio, e non chiedono paga. I sorveglianti sì, e intendono guadagnarsela.
  These props are green wood. I would like a word with him about that too.: Questi puntelli sono di legno verde. Vorrei dirgli due parole anche su questo.
  One door, no windows. I have never liked a burrow with one door.: Una porta, nessuna finestra. Le tane con una porta sola non mi sono mai piaciute.
  If he starts to count, do not let him finish.: Se comincia a contare, non lasciatelo finire.
  I have not taken anything. I walk like this.: Non ho preso niente. Cammino così.
  Outside the company stores, the Steward's last guard is eating. He has not been paid since spring. He mentions this to the wall.: Davanti allo spaccio, l'ultima guardia dell'Intendente sta mangiando. Non lo pagano dalla primavera. Lo fa presente al muro.
  Pay his wages: Pagagli lo stipendio
  He will stand by the Steward for one round, for the look of it.: Starà accanto all'Intendente per una ripresa, per salvare le apparenze.
  Take his lunch: Prendigli il pranzo
  A potion, and an enemy for life.: Una pozione, e un nemico per la vita.
  Company stores. I buy ore, I ask nothing, and if you win I was never here.: Spaccio aziendale. Compro argento, non faccio domande, e se vincete io non c'ero.
  The Steward finishes his column of figures before he looks up.: L'Intendente finisce la sua colonna di cifre prima di alzare gli occhi.
  One girl. I asked them to keep hold of one girl.: Una ragazza. Avevo chiesto di non farsi scappare una ragazza.
  The picks stop. The bell is within reach, and two hundred dead wait to hear it. The ledger says that they dig the town's whole tax in a week.: I picconi si fermano. La campana è a portata di mano, e duecento morti aspettano di sentirla. Il registro dice che in una settimana scavano le tasse di tutto il paese.
  Break the bell: Spezza la campana
  The town stays poor.: Il paese resta povero.
  The Long Walk Home: La lunga via di casa
  The dead put down their picks and walk up the hill by themselves, through the town, slowly, so that everyone has time to come to the door. Next morning Linnet calls for Annalyn with two baskets, because the berries will not keep.: I morti posano i picconi e risalgono la collina da soli, attraverso il paese, piano, perché tutti abbiano il tempo di affacciarsi. Il mattino dopo Linnet passa a prendere Annalyn con due cesti, perché le bacche non aspettano.
  Nine Days' Digging: Nove giorni di vanga
  They fall where they stand. It takes the town nine days to carry everyone back up the hill, and those of the barrow have to be sorted first. On the tenth, Linnet goes for berries with the smith's boy.: Cadono dove sono. Al paese servono nove giorni per riportarli tutti sulla collina, e quelli del tumulo vanno prima rimessi in ordine. Il decimo, Linnet va per bacche con il figlio del fabbro.
  Keep it ringing: Continua a suonarla
  Only until the roof is mended. And the school.: Solo finché non è riparato il tetto. E la scuola.
  The New Steward: La nuova Intendente
  The town gets a roof, a school and a bridge with no troll. Annalyn turns out to have a head for figures. One autumn she looks up from a column of them, and a girl with a basket has seen something that she should not.: Il paese ha un tetto, una scuola e un ponte senza troll. Si scopre che Annalyn ha testa per i numeri. Un autunno alza gli occhi da una colonna, e una ragazza con un cesto ha visto qualcosa che non doveva.
  'He rings the bell over his desk, and the dead answer it.': 'Suona la campana sopra la scrivania, e i morti rispondono.'
  'He rings again. The dead of the barrow do not come.': 'Suona ancora. I morti del tumulo non vengono.'
  'The party knows which rope to cut. The bell comes down on him.': 'La compagnia sa quale corda tagliare. La campana gli piomba addosso.'
  'Their master can whistle up three more wolves, unless he falls first. When he is hurt, he turns furious.': "Il padrone può chiamare altri tre lupi, se non cade prima. Quando è ferito s'infuria."
  'Whistles up as many as three wolves.': 'Con un fischio chiama fino a tre lupi.'
  'Suspicion +2 if the knight sleeps, and +3 if he does not. Cuts two knots, unless that wakes the camp.': "Sospetto +2 se il cavaliere dorme, +3 se è sveglio. Taglia due nodi, se l'accampamento non si sveglia."
  'A shieldbearer covers the bowmen: go round him, or stun him, which costs him a turn. Four of the party fight. The rest wait in reserve, and come on by a Swap or when someone falls.': 'Un portascudo copre gli arcieri: aggiralo, o stordiscilo, il che gli costa un turno. Si combatte in quattro. Gli altri aspettano in riserva, ed entrano con un Cambio o quando qualcuno cade.'
  'A mage. She burns, heals and raises the fallen, and brings a robe, salts and potions.': 'Una maga. Brucia, cura e rialza i caduti, e porta una veste, sali e pozioni.'
  'A second rogue, who has learned Flurry and Rupture. He brings a ring, fire pots, salts and 90 gold.': 'Un secondo furfante, che ha imparato Gragnola e Squarcio. Porta un anello, pignatte di fuoco, sali e 90 monete.'
  'An archer. She marks a target, puts another to sleep, and has a charm.': "Un'arciera. Marchia un bersaglio, ne addormenta un altro, e ha un amuleto."
  'An archer. She marks a target, and puts another to sleep.': "Un'arciera. Marchia un bersaglio, e ne addormenta un altro."
  'Unready': 'Impreparato'
  'Did not expect anyone so soon. Deals less, and has less health.': 'Non aspettava nessuno così presto. Infligge meno danni, e ha meno salute.'
  A shout goes up, and the camp is awake. The others come out of the trees.: Si alza un grido, e l'accampamento è sveglio. Gli altri escono dagli alberi.
