format: 1
id: snow-inn
kind: table
title: Snowed In at Tsukimi Inn
blurb: The innkeeper lies drowned in his own bath, and the snow has shut four people in with him.
minutes: 120
fewest_players: 4
briefing: At eleven Goro Hatano was found drowned in the bath of his inn. He died at ten, and snow has closed the road.
victim: {name: Goro Hatano, pronoun: he}

roles:
  writer:
    name: Aki Mizuno
    role: the novelist
    pronoun: she
    intro: Mizuno came for a weekend, a month ago.
    sheet: Your new novel is copied from his diary, which you stole. At ten you looked out of the library and saw the maid in the yard.
    goals:
      - {goal: Keep the diary off the record., keep: diary}
      - {goal: Get somebody to tell you a secret worth a novel.}
  maid:
    name: Haru Endo
    role: the maid
    pronoun: she
    intro: Endo has worked at the inn since the spring.
    sheet: Hatano was your father, and his will may say so. Crossing the yard at ten, you saw the novelist at the library window.
    goals:
      - {goal: Have the will at the end., hold: will, points: 3}
      - {goal: Do not be voted culprit., escape: true, points: 2}
  monk:
    name: Jiro Takeda
    role: the monk
    pronoun: he
    intro: Takeda says that he is walking from shrine to shrine.
    sheet: The robe is borrowed, and you are a thief. At ten you had the safe open, and came away with nothing but a will.
    acts:
      second: Now you remember the cook's face. She nursed at a clinic that you once robbed, and she knew a sleeping draught by its smell.
  doctor:
    name: Ken Shibata
    role: the doctor
    pronoun: he
    intro: Shibata was the innkeeper's friend for forty years.
    sheet: At nine you put a sleeping draught in his sake, and at ten you held him under the water.
    acts:
      second: The cook smelled the draught in his cup, and told you so. You killed her too.

rounds:
  first:
    title: First investigation
    opening: Nobody can leave before morning. Take a lamp and search the inn.
    minutes: 20
    tokens: 3
    private_talks: 2
  second:
    title: The second body
    opening: Somebody screams in the boiler room. The cook lies dead there, with a sake cup in her apron.

decks:
  inn: {label: the inn, cost: 1}

clues:
  diary:
    round: first
    to: writer
    label: the diary
    say: His diary is in my suitcase. I have been borrowing from it.
    note: Mizuno stole Hatano's diary.
  w_saw:
    round: first
    to: writer
    label: the yard
    say: As ten struck, I watched the maid making her way across the yard.
    note: Mizuno saw Endo in the yard at ten.
  m_saw:
    round: first
    to: maid
    label: the window
    say: The library lamp was lit at ten, and the novelist stood at the window.
    note: Endo saw Mizuno in the library at ten.
  will:
    round: first
    to: monk
    spoken: false
    label: the will
    say: Hatano's will, fresh from the safe and smudged with the monk's prayer ash. It leaves the inn to a daughter, and strikes out the doctor.
    note: The will, which Takeda took from the safe, leaves the inn to a daughter instead of Shibata.
  d_lie:
    round: first
    to: doctor
    label: the nap
    lie: true
    say: I lay down after supper, and did not wake until the shouting.
    note: Shibata says he slept all evening.
  ledger:
    to: inn
    label: the ledger
    say: The accounts show years of loans to the doctor. A line in the margin says that the spare key is under the stone lantern.
    note: The ledger shows loans to Shibata, and where a spare key is hidden.
  safe:
    round: second
    to: inn
    label: the safe
    say: The safe has a clock in its door, which records that it was opened only once tonight, at ten.
    note: The safe was opened only once, at ten.
  key:
    to: inn
    needs: ledger
    label: the key
    say: Under the stone lantern lies the spare key to the bath house. It smells of surgical spirit.
    note: The spare key to the bath house smells of surgical spirit.
  sleeve:
    round: second
    to: [maid, monk]
    needs: will
    label: the wet sleeve
    say: The doctor's name in the will brings something back. When the alarm was raised, his sleeve was already wet to the shoulder.
    note: Shibata's sleeve was soaked before the body was found.
    breaks: d_lie

ballot:
  cook: {ask: "Who killed the cook?", answer: doctor, guilty: true}

deductions:
  - {from: [w_saw, m_saw], rules_out: maid, because: Mizuno saw her in the yard at ten and was seen in turn.}
  - {from: [m_saw, w_saw], rules_out: writer, because: Endo saw her in the library at ten and was seen in turn.}
  - {from: [will, safe], rules_out: monk, because: He took the will from a safe that was opened only at ten.}

variants:
  A:
    culprit: doctor
    if_guilty: You are the killer. He had cut you out of his will, and wanted his loans back.
    ending: Shibata drugged his old friend and drowned him. When the cook smelled the cup, he killed her too.
    endings:
      doctor: The plough comes at dawn, and the police behind it arrest Shibata.
      maid: Endo is led away from her father's inn, and the doctor holds the door.
      tie: Nobody is accused, and the snow goes on falling.
