# Four watches of an hour each, and whoever held the watch in which Larsen died killed her.
# The order of the watches varies, and so does the hour. deductions.yaml has the table.

format: 1
id: dead-air
title: Dead Air
called: [the hard one, the long one, the difficult case, the difficult one, the hard case, the hardest one, the Antarctic one, Antarctica, the Antarctic, the research station, Vigil Station, the South
    Pole, the polar one, the ice one, the snow one, the cold one, midwinter]
blurb: >-
  At an Antarctic station in midwinter, everyone has an alibi for three hours out of four, and nobody can say
  which hour she died.
colour: '#2a9d9a'
minutes: 45
questions: 12
briefing:
  - say: >-
      "The cold killed her," says Doctor Patel, not quite looking at you. Ingrid Larsen led this Antarctic station.
      At eight last night she left the midwinter dinner for the ice vault. This morning you, her deputy, found
      her there, frozen. You drove in at midnight, and nobody has left your sight since. That leaves four hours,
      and four people. Patel. Romero, the mechanic. Kowalski, the weatherman. Sinclair, the radio operator.
    note: >-
      Your leader, Ingrid Larsen, left dinner at eight and died in the ice vault; since midnight you have watched
      Patel the doctor, Romero the mechanic, Kowalski the weatherman and Sinclair the radio operator.
  - say: >-
      From eight to midnight they kept watch, an hour each, alone, while the other three sat at table. Each ticked
      the log to say that Larsen was well. At nine, they tell you, her toast came over the loudspeaker. At ten
      her saw dipped the lights. At eleven she launched the weather balloon. But the cold had eleven winters to
      kill her, and never did. Find the hour she died, and you have her killer.
    note: >-
      Each kept an hour's watch alone between eight and midnight; a toast at nine, her saw at ten and a balloon
      at eleven are said to show Larsen alive in the vault.
victim:
  name: Ingrid Larsen
  pronoun: she
  called: [Larson, the leader, the station leader, the boss, the chief, the commander, the Norwegian]
suspects:
  doctor:
    name: Maya Patel
    role: the doctor
    pronoun: she
    called: [Doctor Patel, the doc, the medic, the physician, the surgeon, the Indian, Mia, Maia]
    manner: >-
      Precise, brisk and formal, with no contractions. Answers as if giving a diagnosis, and turns sympathy aside
      by asking whether you have eaten or slept. Dry rather than cold. Calls the dead woman Ingrid.
    background: >-
      From India, in her late fifties, and a doctor for thirty years, mostly in Mumbai. This is her third winter
      at Vigil Station, where she is also dentist and barber. She runs the sick bay, nags everyone about vitamins
      and safety, and takes her tea black.
    shrugs:
      - I do not know, and I do not like to guess.
      - If I ever knew that, I have forgotten it. I am sorry.
      - That is not something I could tell you with any confidence.
      - I have no knowledge of that. I would say so if I had.
    if_accused: >-
      That is a diagnosis, and it does not fit all the symptoms. I have made such mistakes myself. Go back over
      the patient, and eat something first.
  mechanic:
    name: Diego Romero
    role: the mechanic
    pronoun: he
    called: [the engineer, the Chilean, the repairman, the electrician, the handyman, the diesel man, Romeo, the
        guy from Chile]
    manner: >-
      Slow, warm and plain, in slightly foreign English that leans on the present tense. Calls you deputy. Explains
      people by way of engines, is proud of good work, and goes short and stubborn when pressed.
    background: >-
      From Chile, about fifty, broad and never without a rag in his hands. He has served six winters under Larsen,
      longer than any of the others. He keeps the generator, heating and tractor going from his workshop, cooks
      on Sundays and feast days, and does not drink.
    shrugs:
      - That I do not know, deputy. I wish I did.
      - I could not tell you, deputy. I would only be guessing.
      - I turn it over, and nothing catches. I do not know.
      - Honestly, deputy, I never paid attention to that.
    if_accused: >-
      No, deputy. You have put it together, and there are pieces left on the floor. An engine like that does not
      start. Take it apart and look again.
  weatherman:
    name: Felix Kowalski
    role: the weatherman
    pronoun: he
    called: [the weather man, the meteorologist, the forecaster, the scientist, the Polish man, the weather guy,
      Kovalski]
    manner: >-
      Anxious, courteous and apologetic, in careful, bookish English. Corrects himself, gives odds and measurements,
      and describes feelings as weather. Says a little too much, then wishes he had not.
    background: >-
      From Poland, thin and in his forties, and in his second winter at Vigil Station. He is responsible for the
      weather reports and the nightly balloon, and shares the radio room with Sinclair. He is fond of Chopin and
      of tea, and apologises to furniture.
    shrugs:
      - I am sorry, I really do not know.
      - I have no observations on that. I wish I had.
      - I could not say. It would only be a forecast, and you know my forecasts.
      - Oh dear. Is it important? I am afraid I do not know.
    if_accused: >-
      Oh. I have been expecting that all day, and now it comes, it is not right. I am sorry. Somewhere in your
      figures there is an error. I know the feeling well.
  operator:
    name: Beth Sinclair
    role: the radio operator
    pronoun: she
    called: [the operator, the radio woman, the comms officer, the New Zealander, the Kiwi, Sparks, Saint Clair,
      Elizabeth]
    manner: >-
      Quick, casual New Zealand speech, in clipped sentences with radio slang. Calls you mate, and the others
      the doc, Diego and Felix. Jokes to fill a silence, and bristles when the talk turns to herself.
    background: >-
      From New Zealand, about forty, and in her fourth winter at Vigil Station after years on ships and oil rigs.
      She runs the radio, the intercoms and everyone's mail from the radio room, which she shares with Kowalski.
      She is seldom without her headphones, and is bad at charades.
    shrugs:
      - Honestly, mate, I don't know.
      - Couldn't tell you. That one never came past me.
      - No idea, sorry. I'd only be making it up.
      - You've got me there, mate. I really couldn't say.
    if_accused: >-
      Say again? No, mate. That came through garbled, and I'm not signing for it. You've got to eat breakfast
      with me till November, so get it straight.
places:
  vault:
    label: the ice vault
    called: [the vault, the ice cave, the cave, the tunnel, the core store, the crime scene, the scene, the bench,
      the ice store, where she died, the ice volt]
  galley:
    label: the galley
    called: [the kitchen, the mess, the mess hall, the dining room, the canteen, the table, the dinner table]
  radio_room:
    label: the radio room
    called: [the radio shack, the comms room, comms, the communications room, the weather desk, the weather office,
      the office, Sinclair's desk, Kowalski's desk]
  workshop:
    label: the workshop
    called: [the garage, the machine shop, the shop, the generator room, the engine room, the workbench, the tools]
  sick_bay:
    label: the sick bay
    called: [the sickbay, the surgery, the clinic, the infirmary, the medical room, the med bay, the hospital]
lost_ending:
  - say: >-
      Patel's certificate goes out on the evening radio, because you have nothing to send in its place. Cause
      of death, cold. Then five people sit down to supper, and somebody passes you the salt. There are a hundred
      and forty suppers until the plane. You lie awake, going round and round those four hours. This is what you
      would have found in them.
    note: The death is reported as cold, and you must winter on with whoever killed her.
