roles:
  kinnaird:
    name: Morag Kinnaird
    role: the owner
    pronoun: she
    called: [Lady Kinnaird, her ladyship, the laird]
    intro: >-
      Lady Kinnaird is the nineteenth of her line to own Castle Skerrow, and the first to charge for breakfast.
    sheet:
      - >-
        You are Lady Kinnaird. You have forty bedrooms, eleven buckets under the roof, and nine pounds in the bank.
        The ghosts are all that bring the guests. Last month the Professor bought up your mortgage, and he meant to
        turn you out.
      - >-
        Be magnificent. Call yourself "one" at times. Get people's names slightly wrong. Treat murder as a lapse in
        manners, and when cornered, mention an ancestor who had somebody drowned.
      - >-
        Your secret: you proposed to him. You sent up a desperate note, and even asked the Canon to keep Saturday
        free. At five you climbed the tower and went down on one knee. He laughed until he had to sit down. The card
        for this comes in round three. You would rather be thought a murderess.
      - >-
        Tedesco listens on staircases. The Canon is damp, the Captain is loud, and Cook has been expecting your death
        for years. As for Madame Orsolini: at four you heard a woman threaten the Professor in the accents of Wigan,
        and only Madame came down. Make her explain. It will keep their eyes off you.
      - >-
        In round three some papers will go astray. Tedesco will get the mortgage, and you must have it from him,
        though you may not like his price. You will get Madame's envelope and the letter to the bishop. A Kinnaird
        does not sell things. She accepts favours. And do find out what that man really writes.
    if_innocent:
      - >-
        You did not kill him. From eleven until midnight you sat in the ballroom, which had been locked since before
        you could remember, and watched the great mirror. Three headless men danced in it. You have always advertised
        ghosts, but you never expected to have any.
      - >-
        Tell it in round two, when you have the card, and stand by every detail. It sounds absurd, but somebody here
        may know something that bears you out. Other small things from this evening will come back to you on later
        cards.
    goals:
      - {goal: Keep your five o'clock visit off the record., keep: kinnaird_private, points: 2}
      - {goal: Get Orsolini's own card about her four o'clock visit revealed., expose: orsolini_private, points: 2}
      - {goal: Bargain for the mortgage and have it at the end., hold: mortgage, points: 3}
      - {goal: Find out what Tedesco really writes., answer: column}

  orsolini:
    name: Zelda Orsolini
    role: the medium
    pronoun: she
    called: [Madame Orsolini, Madame, the psychic]
    intro: >-
      Madame Orsolini is medium to three crowned heads, all of them dead, and her accent comes from several countries.
    sheet:
      - >-
        You are Madame Orsolini, who speaks with the departed at two guineas an hour. It is all done with muslin and a
        clicking toe. The Professor knew exactly how, and tomorrow he was going to tell the police.
      - >-
        Be enormous. Call everyone "my darlings". Use any foreign accent you like, and let it wander. When a question
        is awkward, clutch your forehead and receive a message. When truly rattled, slip for a moment into broad
        Lancashire.
      - >-
        Your secret: you are Doris, from Wigan, and you are his wife. You left him twenty years ago. At four you went
        up to ask for a divorce. He refused, so you shouted, and stuck your hatpin through his photograph. The card
        for this comes in round three. Nobody will pay two guineas for Doris.
      - >-
        Lady Kinnaird has holes in her gloves and very sharp ears. The Canon and the Captain are both frightened of
        something. The cook is a gifted amateur. But Tedesco! At lunchtime you peeped at his typewriter, and it said
        that the Professor was dead. Make him explain that.
      - >-
        In round three some papers will go astray. Lady Kinnaird will get a sealed envelope with your marriage lines
        in it, and you must coax it out of her. You will get the only evidence in the libel suit, which Tedesco badly
        wants. Make him pay. And a death is good for trade, so get a seance going.
    if_innocent:
      - >-
        You did not kill him. From eleven until midnight you sat in the locked-up nursery, planning what to pretend
        you had heard. Then a cracked old voice really did speak out of the wall. It said, "Going. Going." You have
        never been so frightened in your life.
      - >-
        Tell it in round two, when you have the card, and stand by every detail. Nobody believes a medium, but
        somebody here may know something that bears you out. Other small things from this evening will come back to
        you on later cards.
    goals:
      - {goal: Keep your four o'clock visit off the record., keep: orsolini_private, points: 2}
      - {goal: Get Tedesco's own card about his typed page revealed., expose: tedesco_private, points: 2}
      - {goal: Bargain for the sealed envelope and have it at the end., hold: envelope, points: 3}
      - {goal: Hold a seance and get another player to ask the dead a question.}

  tedesco:
    name: Lou Tedesco
    role: the reporter
    pronoun: he
    called: [the journalist, the American, the newspaperman]
    intro: >-
      Lou Tedesco is the toughest crime reporter in Chicago, according to Lou Tedesco, and has not taken his hat off
      since he landed.
    sheet:
      - >-
        You are Lou Tedesco, and you have seen it all. Two years ago you called the Professor a crook in print,
        without troubling to check. He is suing you for more than you will ever earn. You came here to talk him out of
        it, and got nowhere.
      - >-
        Talk fast, out of the side of your mouth. Call people "pal", "sister" and "Duchess". Ask the rude question.
        Whenever anybody admits anything, announce it as a headline.
      - >-
        Your secret: the paper took you off crime. You now write the knitting column, as Aunt Petunia, and obituaries
        in advance at two dollars each. You typed the Professor's this morning, and he took it off you at dinner. The
        card for this comes in round three. The worst of it is that you love the knitting.
      - >-
        The medium is as foreign as a pork pie. The Canon has awfully clever fingers, the Captain has no tan, and the
        cook looks at you as if guessing your length. Your big story is Lady Kinnaird. At five you heard her threaten
        the Professor on the tower stairs. Do not let it go.
      - >-
        In round three some papers will go astray. Madame will get the cutting of your libel, and without it there is
        no lawsuit, so talk her out of it. You will get the mortgage on the castle. The Duchess wants it, and may not
        be the only one. Sell high. And find out what Madame was to the Professor.
    if_innocent:
      - >-
        You did not kill him. From eleven until midnight you sat in the dungeon, beside the well, not believing in
        ghosts. Then a bald, wet face with a moustache rose up and sighed at you. You screamed. You may leave that
        part out.
      - >-
        Tell it in round two, when you have the card, and stand by every detail. No editor would buy it, but somebody
        here may know something that bears you out. Other small things from this evening will come back to you on
        later cards.
    goals:
      - {goal: Keep the card about your typed page off the record., keep: tedesco_private, points: 2}
      - {goal: Get Kinnaird's own card about her five o'clock visit revealed., expose: kinnaird_private, points: 2}
      - {goal: Bargain for the cutting and have it at the end., hold: cutting, points: 3}
      - {goal: Find out what Orsolini was to the Professor., answer: madame}

  pumphrey:
    name: Wilfred Pumphrey
    role: the exorcist
    pronoun: he
    called: [Canon Pumphrey, the canon, the priest, the clergyman]
    intro: >-
      Canon Pumphrey is the bishop's official exorcist, and has been known to apologise to the demon.
    sheet:
      - >-
        You are Canon Pumphrey, and you are so sorry to be a nuisance. For years you have been giving the cathedral
        roof fund to anyone with a sad story. There are four shillings left. The Professor found out, and said that
        the bishop would be getting a letter.
      - >-
        Dither. Say "oh dear". Think the best of everybody, aloud, while letting slip the most damaging things about
        them. Now and then use a word like "swag" or "copper", and look surprised at yourself.
      - >-
        Your secret: before you were ordained you were Whispering Wilf, the best burglar in Leeds. At six, while the
        Professor was in his bath, you picked the tower lock to steal that letter. You found no letter, and you
        dropped your picklock. The card for this comes in round three.
      - >-
        Madame and Mr Tedesco are surely good underneath. The Captain went up the tower armed, and Cook sees
        everything. But you are most troubled by Lady Kinnaird. This morning she booked a short service for Saturday,
        concerning the Professor, and at five you saw her climb his stairs. Confession would do her so much good.
      - >-
        In round three some papers will go astray, and Lady Kinnaird will get the letter to the bishop. You have given
        up stealing, again, so she must be persuaded to hand it over. It is awkward that you also want her to confess.
        You might take somebody else aside, hear their secret, and see what it will fetch.
    if_innocent:
      - >-
        You did not kill him. From eleven until midnight you knelt in the disused chapel, beside the stone crusader.
        When you laid a hand on him, he was as warm as a man asleep. You have been casting out spirits for years, and
        this is the first that was in.
      - >-
        Tell it in round two, when you have the card, and stand by every detail. Somebody here may know something that
        bears you out. Other small things from this evening will come back to you on later cards.
    goals:
      - {goal: Keep your six o'clock errand off the record., keep: pumphrey_private, points: 2}
      - {goal: Get Kinnaird's own card about her five o'clock visit revealed., expose: kinnaird_private, points: 2}
      - {goal: Bargain for the letter to the bishop and have it at the end., hold: bishop_letter, points: 3}
      - {goal: Get another player to confess a secret to you in a private talk.}

  gallagher:
    name: Bridie Gallagher
    role: the cook
    pronoun: she
    called: [Mrs Gallagher, the housekeeper]
    intro: >-
      Mrs Gallagher has cooked at the castle for twenty-two years, and has expected the worst on every day of them.
    sheet:
      - >-
        You are Mrs Gallagher, from Donegal, and you knew this would happen. The kitchen is the only home you have.
        The Professor was about to own the castle, and he told you over the soup that you would be the first thing to
        go.
      - >-
        Speak slowly, with deep and gloomy relish. Find omens in everything. Tell people that they look just as your
        uncle did, the day before. Offer them sandwiches, since it may be their last chance.
      - >-
        Your secret: you bet on the guests. Whenever one lands, you lay a shilling with the ferryman that they will
        leave in a box. You have a slip on everyone here, her ladyship included. The Professor's fell out of your
        apron, and he kept it. The card for this comes in round three. It would not look well.
      - >-
        Her ladyship owes you three years' wages. Madame knows too much about the Professor's breakfast. The American
        will die young, and the Captain asks for a night light. But the Canon! At six you saw him kneeling at the
        tower keyhole, and he was not praying. Have it out of him.
      - >-
        In round three some papers will go astray. Tedesco will get the mortgage. Whoever has that can never be
        dismissed, so get it before her ladyship does. You will get the Captain's note of hand, and he may run errands
        for it. And you will not rest until you know how Madame knew about that egg.
    if_innocent:
      - >-
        You did not kill him. From eleven until midnight you sat in the long gallery, which has been locked for all
        your time here. A shining lady in an emerald gown walked up and down the wall. It was the happiest hour of
        your life.
      - >-
        Tell it in round two, when you have the card, and stand by every detail. They all think you fanciful, but
        somebody here may know something that bears you out. Other small things from this evening will come back to
        you on later cards.
    goals:
      - {goal: Keep your business with the ferryman off the record., keep: gallagher_private, points: 2}
      - {goal: Get Pumphrey's own card about his six o'clock errand revealed., expose: pumphrey_private, points: 2}
      - {goal: Bargain for the mortgage and have it at the end., hold: mortgage, points: 3}
      - {goal: Find out what Orsolini was to the Professor., answer: madame}

  huxtable:
    name: Rex Huxtable
    role: the explorer
    pronoun: he
    called: [Captain Huxtable, the captain]
    intro: >-
      Captain Huxtable is the author of Alone Up the Amazon, and can bring any conversation round to it.
    sheet:
      - >-
        You are Captain Huxtable, who does not know the meaning of fear. The Professor lent you four thousand pounds
        for your great expedition. He wanted it back tomorrow, and you have spent it.
      - >-
        Bark. Leave out small words. Take charge, and give orders that nobody follows. Compare everything to something
        that happened up the Amazon, and make the snake longer each time. Jump at sudden noises.
      - >-
        Your secret: you have never been abroad. You wrote the book in a boarding house at Bognor, and you are afraid
        of the dark. At seven you went up to scare the Professor with your revolver. He said "Give me that," and you
        did, and wept. The card for this comes in round three.
      - >-
        Lady Kinnaird: fine woman. The medium: alarming. The padre: wet. The reporter asks ghoulish questions, and may
        know some geography, so keep moving. The one to hunt is the cook. You saw her shake hands with the ferryman
        over a piece of paper, and point at the Professor. Flush her out.
      - >-
        In round three some papers will go astray, and the cook will get your note of hand for the four thousand
        pounds. No note, no debt. So you must charm the very woman you are hunting. Tricky country. Meanwhile you are
        short of funds, and everybody here is a possible backer.
    if_innocent:
      - >-
        You did not kill him. From eleven until midnight you sat in the old library with your candle, shaking, and
        watched the portrait. It bled from the eyes. A drop fell in your open mouth, and it was sour. You will be
        saying that you tasted it on purpose.
      - >-
        Tell it in round two, when you have the card, and stand by every detail. For once it is true, and somebody
        here may know something that bears you out. Other small things from this evening will come back to you on
        later cards.
    goals:
      - {goal: Keep your seven o'clock visit off the record., keep: huxtable_private, points: 2}
      - {goal: Get Gallagher's own card about the ferryman revealed., expose: gallagher_private, points: 2}
      - {goal: Bargain for your note of hand and have it at the end., hold: note_of_hand, points: 3}
      - {goal: Get another player to promise money for your next expedition.}
