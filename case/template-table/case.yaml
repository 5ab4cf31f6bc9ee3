# The frame: what everyone hears, and how the evening is paced.
# Lines that start with # are comments. After each change, run: sealed-case check THIS-FOLDER

format: 1
id: last-punch
kind: table
title: The Last Punch
blurb: The Punch and Judy man has just given the best show of his life, an hour after he died.
minutes: 25
victim: {name: Alfred Codling, pronoun: he}

# "say" is read out word for word. "note" is the one-sentence gist.
briefing:
  - say: >-
      Everyone on Winkle Sands agrees that the three o'clock Punch and Judy was the best in years. When
      nobody came out to bow, you looked in the booth. Alfred Codling had been hit with a tent mallet,
      and the doctor says that he died at two.
    note: Codling was killed in his booth at two, yet somebody gave his show at three.

# The word before each colon is an id. Rounds are played in the order written.
rounds:
  tea:
    title: A pot of tea
    opening: The constable has gone for his bicycle. Say who you are, and where you were at three.
  tide:
    title: Before the tide
    opening: The sea is coming up the beach. Search the booth while it is still there.
    minutes: 10 # A timer, which the host can extend.
    tokens: 1 # Given to each player, to search with.
    private_talks: 1 # How many talks in pairs each player may have.

# A deck is something to search. Its cards are in cards.yaml.
decks:
  booth: {label: the booth, cost: 1, round: tide}
