# The frame: what is true on every night, whoever did it.
# Lines that start with # are comments. After each change, run: sealed-case check THIS-FOLDER

format: 1
id: last-ferry
title: The Last Ferry
called: [the ferry one]
blurb: A ferry captain lies dead below his own bridge, and the boat docks in ten minutes.
minutes: 10
questions: 6

# "say" is read out word for word. "note" is the one-sentence gist.
briefing:
  - say: >-
      The last ferry is in mid-river when the engine stops. Captain Orrin Vale lies dead at the foot
      of the bridge ladder. Three of his crew are aboard: Mabbott the purser, Quill the engineer and
      Sunday the deckhand. You are the only passenger. The body is in plain view, and nobody is leaving.
    note: >-
      Captain Vale lies dead on the last ferry, and the only crew aboard are Mabbott the purser,
      Quill the engineer and Sunday the deckhand.

victim:
  name: Orrin Vale
  pronoun: he
  called: [the captain, the skipper]

# The word before each colon is an id. "called" lists other words a player might say.
suspects:
  purser:
    name: Horace Mabbott
    role: the purser
    pronoun: he
    called: [the ticket man, the clerk]
    manner: Fussy and formal, and a little damp about the collar.
    background: He has sold the tickets and run the saloon for twelve years.
    shrugs: [That is not my department.]
  engineer:
    name: Ida Quill
    role: the engineer
    pronoun: she
    called: [the mechanic]
    manner: Gruff. She uses as few words as will do.
    background: She has kept the engine going for twenty years, mostly with wire.
    shrugs: [Ask me something with moving parts.]
  deckhand:
    name: Pearl Sunday
    role: the deckhand
    pronoun: she
    called: [the sailor]
    manner: Quick and cheerful, even now.
    background: She joined the boat in the spring, and does whatever the other two will not.
    shrugs: [Nobody tells me anything.]

places:
  bridge:
    label: the bridge
    called: [the wheelhouse]
  saloon:
    label: the saloon
    called: [the lounge, the cabin]

# A thing is in view from the start, or found by searching the place it is "at".
things:
  body:
    label: the body
    called: [the corpse]
    in_view: true
  logbook:
    label: the logbook
    called: [the log, the diary]
    at: bridge
  receipt:
    label: the receipt
    called: [the slip, the till roll]
    at: saloon

# A method follows "by", and a motive follows "because of".
methods:
  push:
    label: a push down the ladder
    called: [push, shove, throw, fall]
  blow:
    label: a blow from a spanner
    called: [hit, strike, spanner, wrench]
  poison:
    label: poison in his cocoa
    called: [poison, drug, cocoa]
motives:
  smuggling:
    label: the smuggling he had found
    called: [smuggle, contraband, tobacco]
  inheritance:
    label: a share in the boat
    called: [money, inherit, greed]
  grudge:
    label: an old grudge
    called: [revenge, hate]
