deductions:
  - from: [cylinder, headless_men, page_one, tedesco_did or orsolini_found]
    rules_out: kinnaird
    because: >-
      Kinnaird's three headless dancers were three suits of underwear on the drying green, which she could only have
      seen in the ballroom mirror.
  - from: [cylinder, old_voice, page_one, kinnaird_did or tedesco_found]
    rules_out: orsolini
    because: >-
      Orsolini's voice in the wall was an auctioneer's parrot in the boot room, so she really was in the nursery, at
      the other end of the speaking tube.
  - from: [cylinder, wet_face, page_one, orsolini_did or kinnaird_found]
    rules_out: tedesco
    because: >-
      The open sluice let a seal into a well that is usually dry, and Tedesco could only have met it by being in the
      dungeon.
  - from: [cylinder, warm_tomb, page_two, gallagher_did or huxtable_found]
    rules_out: pumphrey
    because: >-
      The oven behind the tomb was lit for the first time in years, and Pumphrey could only have felt the warmth by
      being in the chapel.
  - from: [cylinder, emerald_lady, page_two, huxtable_did or pumphrey_found]
    rules_out: gallagher
    because: >-
      The gallery lady is the jetty lamp, which turned green only tonight, so Gallagher really was in the gallery to
      see her in emerald.
  - from: [cylinder, sour_blood, page_two, pumphrey_did or gallagher_found]
    rules_out: huxtable
    because: >-
      The portrait's sour red blood was pickled beetroot from the store room overhead, so Huxtable really was in the
      library to taste it.

variants:
  A:
    culprit: kinnaird
    if_guilty:
      - >-
        You killed him. He was going to tell the story of your proposal at dinners. At eleven you ran up the tower,
        hid behind his curtain, and at midnight hit him with the prize box. You never saw the ballroom.
      - >-
        Everyone else has a ghost, so you have invented one: five veiled brides, swaying in the mirror. The card comes
        in round two. Reveal it promptly, as the innocent will, and be offended by doubt. Your other cards are all
        true, so show them or sit on them as it suits you.
    ending:
      - say: >-
          It was Lady Kinnaird. At eleven she took the ballroom key, and while the Professor wound the clock, she went
          up the tower instead. For an hour she stood behind her own curtain, noticing that it needed mending. Then he
          told her to come out, and did not trouble to turn round. Nobody had ever sat with his back to a Kinnaird.
          The prize box was just to hand.
        note: >-
          Lady Kinnaird hid behind the tower curtain instead of going to the ballroom, and killed Vandeleur with the
          prize box.
      - say: >-
          She needed a ghost, and she chose five brides, without an arm or a leg among them. At noon she would have
          been lucky, for that mirror shows the drying green, and there were five sheets on the line. But at ten
          Tedesco took them down, and hung up his long underwear. Anyone in the ballroom would have seen three
          headless men, who were very nearly all legs.
        note: >-
          Her ghost was five limbless brides, but the mirror shows the drying green, where the sheets had given way to
          three suits of underwear.
      - say: >-
          The other five ghosts were perfectly honest. The voice in the nursery was an auctioneer's parrot, locked in
          the boot room. The face in the well was a seal, who had come in by the sluice. The crusader was warmed by a
          funeral ham. The emerald lady was the jetty lamp, shot by the Captain and mended with a bottle. The bleeding
          admiral was the Canon's beetroot.
        note: >-
          The five honest ghosts were a parrot, a seal, a hot oven, a patched lamp and beetroot.
      - say: >-
          And the rest of the drawer held only shame. Madame Orsolini knew about his egg because she is Doris, his
          wife, who took a hatpin to his photograph. Tedesco writes obituaries in advance, between knitting patterns.
          The Canon is a retired burglar, who was after a letter. Mrs Gallagher bets on the death of every guest. The
          Captain, who has explored only Bognor, gave up his revolver when asked.
        note: >-
          As for the drawer, Orsolini was his wife, Tedesco writes advance obituaries, Pumphrey was once a burglar,
          Gallagher bets on deaths and Huxtable is a timid fraud.
      - say: >-
          You might think she did it for the castle. But Kinnairds have been losing that castle for centuries. At five
          she had gone down on one knee and proposed to him, and he had promised to tell it at dinners. You will not
          live to repeat that, she said, and one keeps one's word. She could have invented any ghost in the world. She
          thought of a bride, left waiting.
        note: >-
          She killed him not for the castle, but because he laughed at her proposal and meant to repeat it.

  B:
    culprit: orsolini
    if_guilty:
      - >-
        You killed him. He would never let you go, except to prison. At eleven you ran up the tower, hid behind his
        curtain, and at midnight hit him with the prize box. You never saw the nursery.
      - >-
        Everyone else has a ghost, so you have invented one: a young woman singing a cradle song inside the wall. The
        card comes in round two. Reveal it promptly, as the innocent will, and give the performance of your life. Your
        other cards are all true, so show them or sit on them as it suits you.
    ending:
      - say: >-
          It was Madame Orsolini. At eleven she took the nursery key, and while the Professor wound the clock, she
          went up the tower instead. She has spent her whole career keeping still behind curtains, and an hour was
          nothing. Then he told her to come out, and did not trouble to turn round. He never had. The table did not
          rise, and the prize box did.
        note: >-
          Madame Orsolini hid behind the tower curtain instead of going to the nursery, and killed Vandeleur with the
          prize box.
      - say: >-
          She needed a ghost, and she gave you her best, a young woman singing a cradle song. But the only sound that
          reaches the nursery comes from the boot room. The Canon's wireless might have saved her. Alas, at ten Lady
          Kinnaird cleared that room, and locked in an auctioneer's parrot, which cannot sing a note. It spent the
          vigil selling furniture to an empty nursery.
        note: >-
          Her ghost was a singing woman, but the nursery hears only the boot room, which held nothing but a tuneless
          parrot.
      - say: >-
          The other five ghosts were perfectly honest. The headless dancers were Tedesco's underwear, on the line. The
          face in the well was a seal, who had come in by the sluice. The crusader was warmed by a funeral ham. The
          emerald lady was the jetty lamp, shot by the Captain and mended with a bottle. The bleeding admiral was the
          Canon's beetroot.
        note: >-
          The five honest ghosts were underwear, a seal, a hot oven, a patched lamp and beetroot.
      - say: >-
          And the rest of the drawer held only shame. Lady Kinnaird's desperate note was a proposal, and Saturday was
          for the wedding. Tedesco writes obituaries in advance, between knitting patterns. The Canon is a retired
          burglar, who was after a letter. Mrs Gallagher bets on the death of every guest. The Captain, who has
          explored only Bognor, gave up his revolver when asked.
        note: >-
          As for the drawer, Kinnaird had proposed, Tedesco writes advance obituaries, Pumphrey was once a burglar,
          Gallagher bets on deaths and Huxtable is a timid fraud.
      - say: >-
          The hatpin in his photograph looked like the end of a temper. It was the rehearsal. She is Doris, from
          Wigan, and she was his wife. At four he refused her a divorce, so she made other arrangements. For twenty
          years she has sat in the dark, pretending to hear voices. Tonight, for once, a voice really spoke. And she
          was out.
        note: >-
          She was his wife, killed him when he refused a divorce, and so missed the only real voice of her career.

  C:
    culprit: tedesco
    if_guilty:
      - >-
        You killed him. A dead man cannot sue for libel. At eleven you ran up the tower, hid behind his curtain, and
        at midnight hit him with the prize box. You never saw the dungeon.
      - >-
        Everyone else has a ghost, so you have invented one: you dropped a dime down the well, heard it land, and
        footsteps came to fetch it. The card comes in round two. Reveal it promptly, as the innocent will, then ask
        the questions. Your other cards are all true, so show them or sit on them as it suits you.
    ending:
      - say: >-
          It was Lou Tedesco. At eleven he took the dungeon key, and while the Professor wound the clock, he went up
          the tower instead. He stood behind that curtain for an hour, with his hat on, thinking about the libel suit.
          Every crime reporter knows that a dead man cannot sue. Then the Professor told him to come out, and did not
          trouble to turn round.
        note: >-
          Lou Tedesco hid behind the tower curtain instead of going to the dungeon, and killed Vandeleur to end the
          libel suit.
      - say: >-
          He needed a ghost, so he did what he did last time, and filed without checking. A dime, ringing on the
          bottom of the well. Footsteps, crunching. On any other night that well is dry. But at ten Madame Orsolini
          leaned on the sluice, and let in the sea. His dime would have gone plop. A seal waited there for an hour,
          with the story of a lifetime, and nobody came.
        note: >-
          His ghost walked on the dry bottom of the well, but the sluice was open and the well was full of sea.
      - say: >-
          The other five ghosts were perfectly honest. The headless dancers were Tedesco's underwear, on the line. The
          voice in the nursery was an auctioneer's parrot, locked in the boot room. The crusader was warmed by a
          funeral ham. The emerald lady was the jetty lamp, shot by the Captain and mended with a bottle. The bleeding
          admiral was the Canon's beetroot.
        note: >-
          The five honest ghosts were underwear, a parrot, a hot oven, a patched lamp and beetroot.
      - say: >-
          And the rest of the drawer held only shame. Lady Kinnaird's desperate note was a proposal, and Saturday was
          for the wedding. Madame Orsolini knew about his egg because she is Doris, his wife, who took a hatpin to his
          photograph. The Canon is a retired burglar, who was after a letter. Mrs Gallagher bets on the death of every
          guest. The Captain, who has explored only Bognor, gave up his revolver when asked.
        note: >-
          As for the drawer, Kinnaird had proposed, Orsolini was his wife, Pumphrey was once a burglar, Gallagher bets
          on deaths and Huxtable is a timid fraud.
      - say: >-
          And the page in his typewriter, that looked so like a plan? It was innocent. Tedesco was taken off crime
          long ago. He writes a knitting column, and obituaries in advance, at two dollars each. Professor Vandeleur
          died suddenly last night. He typed that in the morning, and meant nothing by it. But it read so well. It is
          the only story he ever took the trouble to get right.
        note: >-
          The early death notice was only an advance obituary, until Tedesco made it true.

  D:
    culprit: pumphrey
    if_guilty:
      - >-
        You killed him. You went back for the letter. At eleven you ran up the tower, were trapped behind his curtain,
        and at midnight hit him with the prize box. You never saw the chapel.
      - >-
        Everyone else has a ghost, so you have invented one: the stone crusader froze your hand and grew a beard of
        frost. The card comes in round two. Reveal it promptly, as the innocent will, and forgive your accusers. Your
        other cards are all true, so show them or sit on them as it suits you.
    ending:
      - say: >-
          It was Canon Pumphrey. Before he was ordained he was Whispering Wilf, the burglar, and at six he had picked
          the tower lock, looking for a letter to the bishop. He could not find it. So at eleven, while the Professor
          wound the clock, he ran up to look again, and was trapped behind the curtain. At midnight he was told to
          come out. He said he was so sorry, and picked up the box.
        note: >-
          Canon Pumphrey, once a burglar, went back to the tower for a letter to the bishop, hid behind the curtain
          and killed Vandeleur.
      - say: >-
          He needed a ghost, and he chose a freezing tomb. It was a sound guess. Tombs are cold, and this one backs on
          to the oven where the ice is kept. But no ice came today, and at nine Mrs Gallagher lit that oven, for the
          first time in years, to bake a ham. While the Canon was giving him a beard of frost, the crusader was as
          warm as toast.
        note: >-
          His ghost was a frozen tomb, but the oven behind it had been roaring since nine.
      - say: >-
          The other five ghosts were perfectly honest. The headless dancers were Tedesco's underwear, on the line. The
          voice in the nursery was an auctioneer's parrot, locked in the boot room. The face in the well was a seal,
          who had come in by the sluice. The emerald lady was the jetty lamp, shot by the Captain and mended with a
          bottle. The bleeding admiral was the Canon's beetroot.
        note: >-
          The five honest ghosts were underwear, a parrot, a seal, a patched lamp and beetroot.
      - say: >-
          And the rest of the drawer held only shame. Lady Kinnaird's desperate note was a proposal, and Saturday was
          for the wedding. Madame Orsolini knew about his egg because she is Doris, his wife, who took a hatpin to his
          photograph. Tedesco writes obituaries in advance, between knitting patterns. Mrs Gallagher bets on the death
          of every guest. The Captain, who has explored only Bognor, gave up his revolver when asked.
        note: >-
          As for the drawer, Kinnaird had proposed, Orsolini was his wife, Tedesco writes advance obituaries,
          Gallagher bets on deaths and Huxtable is a timid fraud.
      - say: >-
          Two hundred houses, and Whispering Wilf had never once failed to find what he came for. It preyed on him.
          Where could a man hide a letter so cleverly? But you all heard the diary. Write to the bishop, it said, and
          it was open at tomorrow. The Canon burgled that room twice, and killed a man, for a letter that had not been
          written.
        note: >-
          The diary shows that the letter he killed for had not yet been written.

  E:
    culprit: gallagher
    if_guilty:
      - >-
        You killed him. Nobody puts you out of your kitchen. At eleven you ran up the tower, hid behind his curtain,
        and at midnight hit him with the prize box. You never saw the gallery.
      - >-
        Everyone else has a ghost, so you have invented one: a shining lady in a scarlet gown, walking along the wall.
        The card comes in round two. Reveal it promptly, as the innocent will, and find bad omens in everybody else.
        Your other cards are all true, so show them or sit on them as it suits you.
    ending:
      - say: >-
          It was Mrs Gallagher. Over the soup, the Professor had told her that she would be the first thing to go. She
          thought not. At eleven she took the gallery key, and while he wound the clock, she went up the tower
          instead. She gave him an hour, as she would a chicken. Then he told her to come out, and did not trouble to
          turn round. People never do look at the cook.
        note: >-
          Mrs Gallagher, facing dismissal, hid behind the tower curtain instead of going to the gallery, and killed
          Vandeleur with the prize box.
      - say: >-
          She needed a ghost, and she chose a lady in scarlet. On any other night she would have been right, for the
          lady is the jetty lamp, and the jetty lamp was red. But at dusk, while she was busy with dinner, the Captain
          fired his one shot, and hit it. He mended it with an old bottle. Tonight, for the first time in her death,
          the lady wore green.
        note: >-
          Her ghost wore scarlet, but the lady is the jetty lamp, which had been patched with green glass at dusk.
      - say: >-
          The other five ghosts were perfectly honest. The headless dancers were Tedesco's underwear, on the line. The
          voice in the nursery was an auctioneer's parrot, locked in the boot room. The face in the well was a seal,
          who had come in by the sluice. The crusader was warmed by a funeral ham. The bleeding admiral was the
          Canon's beetroot.
        note: >-
          The five honest ghosts were underwear, a parrot, a seal, a hot oven and beetroot.
      - say: >-
          And the rest of the drawer held only shame. Lady Kinnaird's desperate note was a proposal, and Saturday was
          for the wedding. Madame Orsolini knew about his egg because she is Doris, his wife, who took a hatpin to his
          photograph. Tedesco writes obituaries in advance, between knitting patterns. The Canon is a retired burglar,
          who was after a letter. The Captain, who has explored only Bognor, gave up his revolver when asked.
        note: >-
          As for the drawer, Kinnaird had proposed, Orsolini was his wife, Tedesco writes advance obituaries, Pumphrey
          was once a burglar and Huxtable is a timid fraud.
      - say: >-
          The ferryman's slip was no contract. It was a shilling bet, the same that she lays on every guest. For
          twenty-two years she has foretold a death, and for twenty-two years they have all gone home refreshed. So
          why, tonight of all nights, was she sure enough to light the oven? The funeral ham went in at nine. He died
          at midnight. That was not second sight. That was catering.
        note: >-
          The slip was only her usual bet, but the funeral ham she began at nine was a plan and not a premonition.

  F:
    culprit: huxtable
    if_guilty:
      - >-
        You killed him. You could not face the dark, so at eleven you ran up to his lamplit tower and hid behind the
        curtain. At midnight he mocked you. You thought of the debt, and hit him with the prize box. You never saw the
        library.
      - >-
        Everyone else has a ghost, so you have invented one: the portrait wept sweet, golden tears. The card comes in
        round two. Reveal it promptly, as the innocent will, then take charge. Your other cards are all true, so show
        them or sit on them as it suits you.
    ending:
      - say: >-
          It was Captain Huxtable. At eleven he took the library key, and while the Professor wound the clock, he went
          up the tower instead. For an hour he stood behind the curtain, owing four thousand pounds. His revolver was
          in the drawer, for he had handed it over at seven, in tears. Then the Professor told him to come out, and
          did not even trouble to turn round. That was what did it.
        note: >-
          Captain Huxtable hid behind the tower curtain instead of going to the library, and killed Vandeleur with the
          prize box.
      - say: >-
          He needed a ghost, and describing places he has not been is his profession. He gave you a portrait weeping
          sweet, golden tears. But that portrait drips whatever is spilt in the store room, and the honey was never
          touched. At half past nine the Canon had upset two gallons of pickled beetroot. All through the vigil, the
          picture was streaming with red vinegar.
        note: >-
          His ghost wept sweet golden tears, but the portrait was dripping pickled beetroot from the store room.
      - say: >-
          The other five ghosts were perfectly honest. The headless dancers were Tedesco's underwear, on the line. The
          voice in the nursery was an auctioneer's parrot, locked in the boot room. The face in the well was a seal,
          who had come in by the sluice. The crusader was warmed by a funeral ham. The emerald lady was the jetty
          lamp, shot by the Captain and mended with a bottle.
        note: >-
          The five honest ghosts were underwear, a parrot, a seal, a hot oven and a patched lamp.
      - say: >-
          And the rest of the drawer held only shame. Lady Kinnaird's desperate note was a proposal, and Saturday was
          for the wedding. Madame Orsolini knew about his egg because she is Doris, his wife, who took a hatpin to his
          photograph. Tedesco writes obituaries in advance, between knitting patterns. The Canon is a retired burglar,
          who was after a letter. Mrs Gallagher bets on the death of every guest.
        note: >-
          As for the drawer, Kinnaird had proposed, Orsolini was his wife, Tedesco writes advance obituaries, Pumphrey
          was once a burglar and Gallagher bets on deaths.
      - say: >-
          An hour in ambush sounds like the work of a great hunter. But the Captain has never been further than
          Bognor, and he is afraid of the dark. He had been given one candle, and a haunted library. The Professor had
          a good bright lamp. Huxtable did not climb that tower to kill anybody. He only wanted to be where the light
          was on.
        note: >-
          Huxtable, who never explored anywhere, had hidden in the tower only because he was afraid of the dark.
