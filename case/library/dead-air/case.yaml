# Four watches of an hour each, and whoever held the watch in which Larsen died killed her.
# The order of the watches varies, and so does the hour. deductions.yaml has the table.

format: 1
id: dead-air
title: Dead Air
called:
  [
    the hard one,
    the long one,
    the difficult case,
    the difficult one,
    the hard case,
    the hardest one,
    the longest one,
    the Antarctic one,
    Antarctica,
    the Antarctic,
    the research station,
    Vigil Station,
    the South Pole,
    the polar one,
    the ice one,
    the snow one,
    the cold one,
    midwinter,
  ]
blurb: >-
  At an Antarctic station in midwinter, everyone has an alibi for three hours out of four, and nobody can say which
  hour she died.
colour: "#2a9d9a"
minutes: 45
questions: 10

briefing:
  - say: >-
      Four people marked Ingrid Larsen alive and well last night, and she is frozen to the floor. This is Vigil
      Station, Antarctica, at midwinter. No sun until August. No plane until November. Larsen was the leader. At eight
      she left the midwinter dinner and walked down the tunnel to work in the ice vault. This morning you found her
      there. At fifty below, a body keeps no time.
    note: >-
      Ingrid Larsen, leader of an Antarctic station, left the midwinter dinner at eight to work in the ice vault,
      where you found her body this morning, too frozen to say when she died.
  - say: >-
      You are her deputy. You drove in from the field camp at midnight, and after that nobody left your sight. Until
      then, four people were here with her. Maya Patel, the doctor, from India. Diego Romero, the mechanic, from
      Chile. Felix Kowalski, the weatherman, from Poland. Beth Sinclair, the radio operator, from New Zealand. The
      doctor says it was the cold. Larsen had outlasted eleven winters.
    note: >-
      You, her deputy, have had all four suspects in sight since midnight: Patel the doctor, who blames the cold,
      Romero the mechanic, Kowalski the weatherman and Sinclair the radio operator.
  - say: >-
      From eight to midnight they kept watch, an hour each. One walked the station and was to check on Larsen. The
      other three stayed at the table. So each has an alibi for three hours, and none for the fourth. They drew cards
      for the order. Ask any of them for their alibi. The log shows only four ticks. All well.
    note: >-
      From eight to midnight each suspect kept one hour's watch alone and ticked the log, while the others stayed at
      the table; they drew cards for the order, and each can give you their own hour.
  - say: >-
      They give you three signs of life. At nine, her toast came over the loudspeaker. At ten the lights dipped, as
      they do for her saw. At eleven Kowalski's weather balloon went up. He says she launched it for him. When was she
      really last alive? The body and the log are in plain view. You can search the vault, the galley, the radio room,
      the workshop and the sick bay.
    note: >-
      Three signs suggest Larsen was alive: her toast at nine, lights dipping for her saw at ten, and Kowalski's
      balloon, supposedly her launch, at eleven; you can search the vault, galley, radio room, workshop and sick bay.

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
    shrugs:
      - I have no opinion on that, and I do not prescribe without one.
      - You are tired. Ask me something that matters.
      - That is outside my field.
      - I could guess. You would write it down, and then it would be a fact.
  mechanic:
    name: Diego Romero
    role: the mechanic
    pronoun: he
    called: [the engineer, the Chilean, the repairman, the electrician, the handyman, the diesel man, Romeo]
    shrugs:
      - If it has no moving parts, deputy, I am no use to you.
      - I listen to the generator. That, I cannot hear.
      - You are turning the wrong screw.
      - Ask me in the summer.
  weatherman:
    name: Felix Kowalski
    role: the weatherman
    pronoun: he
    called:
      [the weather man, the meteorologist, the forecaster, the scientist, the Polish man, the weather guy, Kovalski]
    shrugs:
      - I have no data. I am sorry. I would like to have data.
      - On that, visibility is poor.
      - Is it important? It sounds important. I have nothing.
      - Anything I said would be a forecast, and you know my forecasts.
  operator:
    name: Beth Sinclair
    role: the radio operator
    pronoun: she
    called:
      [the operator, the radio woman, the comms officer, the New Zealander, the Kiwi, Sparks, Saint Clair, Elizabeth]
    shrugs:
      - Nothing on that frequency.
      - Say again? No, I heard. I've just got nothing.
      - Yeah, nah. Can't help you.
      - You're getting static, mate. Try something else.

places:
  vault:
    label: the ice vault
    called: [the vault, the ice cave, the cave, the tunnel, the core store, the crime scene, the scene, the bench]
  galley:
    label: the galley
    called: [the kitchen, the mess, the mess hall, the dining room, the canteen, the table, the dinner table]
  radio_room:
    label: the radio room
    called:
      [
        the radio shack,
        the comms room,
        comms,
        the communications room,
        the weather desk,
        the weather office,
        the office,
      ]
  workshop:
    label: the workshop
    called: [the garage, the machine shop, the shop, the generator room, the engine room, the workbench]
  sick_bay:
    label: the sick bay
    called: [the sickbay, the surgery, the clinic, the infirmary, the medical room, the med bay, the hospital]
