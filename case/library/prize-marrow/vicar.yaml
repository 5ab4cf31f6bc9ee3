# Lovibond. His confession opens the floorboards. He slips toward a racecourse and money he should not have.
clues:
  vicar_hut:
    when:
      - ask vicar about alibi
      - ask vicar about sideshows
      - ask vicar about rota
      - ask vicar about keys
    label: the vicar's alibi
    called: [the vicar's hut, Lovibond's hut]
    versions:
      vicar_punch:
        in: [A, B, F]
        lie: F
        say: >-
          The rota proposes, but the keys had no labels. The lot fell upon me for Punch and Judy. A troubled
          marriage. I remained within until two, and saw neither of my colleagues.
        note: >-
          The vicar claims that his unlabelled key opened the Punch and Judy hut, and that he stayed there until
          two.
      vicar_fortunes:
        in: [C, D, E]
        lie: C
        say: >-
          The rota proposes, but the keys had no labels. The lot fell upon me for fortune telling. Don't tell
          the bishop. I remained within until two, and saw neither of my colleagues.
        note: >-
          The vicar claims that his unlabelled key opened the fortune telling hut, and that he stayed there
          until two.

  vicar_unworldly:
    when: ask vicar about tea_tent
    finds: hymn_book
    lie: true
    label: the vicar's claim to have no interest
    say: >-
      A place of great peace. I go there to get away from all the talk of who will win, in which I have no stake
      whatever. If you should come across a hymn book, there is no need to open it. The tunes are the usual
      ones.
    note: >-
      The vicar claims to have no stake in the show, and would rather you did not open his hymn book.
    too_late:
      after: vicar_admits
      say: >-
        I think of it as my office. The steam keeps people from lingering. It had the labels off the hut keys by
        eleven, which I should have made six to four.
      note: >-
        The vicar no longer claims to have no stake in the show.

  # Guilty or not, he gives the floorboards away by accident.
  vicar_admits:
    when:
      - show hymn_book to vicar
      - show gardener_on_vicar to vicar
      - show postmistress_on_vicar to vicar
    breaks: vicar_unworldly
    finds: floorboards
    label: the vicar's confession about the bets
    say: >-
      Ah. Yes. I run a small book. One never loses the knack. It loses heavily, but the Lord provides, or
      somebody does. What a relief it is to confess! No more listening for the Major, and popping one's little
      embarrassment under the hut floor, as we all do. Oh dear. I seem to have confessed for three. Please leave
      those loose floorboards alone.
    note: >-
      The vicar admits taking bets, and lets slip that each steward hides their small secret under a loose board
      in their hut, so examine the floorboards.
    too_late:
      after: under_boards
      say: >-
        Ah. Yes. I run a small book. One never loses the knack. It loses heavily, but the Lord provides, or
        somebody does. We each have our little embarrassment, and we each pop it under our own floor when the
        Major is about.
      note: >-
        The vicar admits running a losing book, and says each steward hides their own small secret under the
        floor of their own hut.

  vicar_on_shoe:
    when: ask vicar about shoe
    say: >-
      Put off thy shoes, it says somewhere. But both, I think. That field is very heavy going, and he cannot
      have hopped. I fear he was carried over the last furlong.
    note: >-
      The vicar thinks the Major lost his shoe elsewhere and was carried to the marquee.
    too_late:
      after: huts_opened or tub_used or ball_used or string_used or under_boards
      say: >-
        Oh dear. So he was carried over the last furlong. It was not in my hut, I do assure you. Though I see
        that we shall all say so, and that two of us will be telling the truth. As a congregation goes, that is
        rather good.

  vicar_on_props:
    when:
      - ask vicar about tub
      - ask vicar about ball
      - ask vicar about string
    say: >-
      Baptism, prophecy and marriage. I have often thought the sideshows cover most of my work. None of them has
      left its hut today. I never saw them as weapons, but one doesn't, I suppose, until the moment.
    note: >-
      The vicar says the tub, the ball and the sausages never left their own huts.

  vicar_on_boards:
    when: ask vicar about floorboards
    needs: under_boards
    too_soon: Seek, and ye shall find. That is why I so rarely recommend it.
    versions:
      vicar_owns:
        in: [A, B, D, E]
        say: >-
          The slips are mine. I was settling the onions when I heard his step. I have often preached that our
          sins will find us out, but I never knew they could give one an alibi.
        note: >-
          The vicar says the betting slips are his, and that he hid them in his hut over lunch.
      vicar_clean:
        in: [C, F]
        say: >-
          Sand, and shop jam. Poor souls. And nothing of mine at all, you see. Not a slip. Ah. That is not as
          good as it sounded, is it?
        note: >-
          The vicar points out that nothing of his was under any of the floorboards.

  vicar_vs_gardener:
    when:
      - show gardener_hut to vicar
      - show gardener_vs_vicar to vicar
    label: the vicar's reply to Noakes
    versions:
      vicar_gardener_clash:
        in: [A, F]
        say: >-
          Punch and Judy? But I was there myself. Where two or three are gathered together, one generally
          notices. It is his word or mine, I am afraid. Evens.
        note: >-
          The vicar insists that he, and not Noakes, had the Punch and Judy hut.
      vicar_gardener_agree:
        in: [B, C, D, E]
        say: >-
          I have no reason to doubt it, nor any to believe it. That is roughly my position on most things.
        note: >-
          The vicar does not dispute Noakes's hut, but cannot confirm it.

  vicar_vs_postmistress:
    when:
      - show postmistress_hut to vicar
      - show postmistress_vs_vicar to vicar
    label: the vicar's reply to Mrs Crabtree
    versions:
      vicar_postmistress_clash:
        in: [C, E]
        say: >-
          The fortune telling? But I was there myself, and quite alone. One of us is bearing false witness. It
          is a two horse race, and I cannot decently offer you a price.
        note: >-
          The vicar insists that he, and not Mrs Crabtree, had the fortune telling hut.
      vicar_postmistress_agree:
        in: [A, B, D, F]
        say: >-
          Very possibly. I did not see her, which is always a restful hour.
        note: >-
          The vicar does not dispute Mrs Crabtree's hut, but did not see her.

  vicar_on_victim:
    when: ask vicar about victim
    say: >-
      A just man. It made him very hard to be near. A small cheat he would simply announce from the platform.
      But with a serious sinner he always called first, alone, to say it to their face. I did suggest that this
      was unwise.
    note: >-
      The vicar says the Major announced small cheats in public, but always called on a serious sinner alone.

  vicar_on_self:
    when: ask vicar about vicar
    say: >-
      I came nine years ago, on a wet night, and they were so pleased to see me. It is a poor parish, and too
      proud for charity. One does what one can. As Saint Paul says. Or one of those.
    note: >-
      The vicar came nine years ago, says the parish is too proud for charity, and is hazy about scripture.

  vicar_on_names:
    when: ask vicar about names
    say: >-
      Simon Lovibond. It is sewn into the coat, if you care to look. I was trained at, oh, one of the big ones.
      Near Kempton Park. What is a name, after all? It is the form that counts.
    note: >-
      The vicar says his name is sewn into his coat, and cannot recall where he trained.

  vicar_on_fund:
    when: ask vicar about fund
    say: >-
      Last year the tin went from Noakes to Mrs Crabtree's safe, and next morning I walked it to the bank. It is
      a long way, and it goes past the almshouses. Three thousand pounds lying idle for a new marquee, and Widow
      Ames with no coal. One cannot help doing the sum.
    note: >-
      The vicar took last year's tin from Mrs Crabtree's safe to the bank, and thinks the fund would be better
      spent on the poor.

  vicar_on_marriage:
    when: ask vicar about marriage
    say: >-
      I have never had a runner myself. But when I come to the part about any just impediment, Mrs Crabtree has
      a coughing fit. And Noakes knows the responses better than I do. Like a man who has kept in practice.
    note: >-
      The vicar is unmarried, and has noticed both Mrs Crabtree and Noakes behaving oddly at weddings.

  vicar_on_rumours:
    when: ask vicar about rumours
    say: >-
      Three rumours, and seldom more than one comes home. People will wonder how the post office pays, and why
      our gardener has such soft hands. I discourage wondering. It so soon gets round to oneself.
    note: >-
      The vicar says people wonder how the post office pays, and why Noakes has such soft hands.

  vicar_on_gardener:
    when:
      - ask vicar about gardener
      - ask vicar about marrow
      - ask vicar about funnel
      - ask vicar about shares
    label: the vicar's remark about the leaking marrow
    say: >-
      We are warned against building upon sand. I helped Noakes carry that marrow in, and afterwards I had to
      empty my shoes. He dropped it on his foot, and said, oh, I say, how perfectly bloody. Then he saw me, and
      said, ar.
    note: >-
      The vicar says the marrow leaked sand into his shoes, and that Noakes loses his accent when hurt.

  # A second way into the diary. He has not read it.
  vicar_on_postmistress:
    when:
      - ask vicar about postmistress
      - ask vicar about diary
      - ask vicar about handbag
    finds: diary
    label: the vicar's remark about the damp letters
    say: >-
      She takes such an interest. My letters all arrive damp, and anything with a naval postmark she has to sit
      down for. I saw her gum up the Major's diary with jam. I expect it is only about the jam. Do as she does
      with my post. Steam the diary, and count nine.
    note: >-
      The vicar saw Mrs Crabtree glue the pages, and says steam will part them, so examine the diary again.
    too_late:
      after: last_entry
      say: >-
        She takes such an interest. My letters all arrive damp, and anything with a naval postmark she has to
        sit down for. I saw her gum up the Major's diary with jam. I had supposed it was only about the jam.
      note: >-
        The vicar saw Mrs Crabtree glue the diary, and says that naval postmarks upset her.

  vicar_on_body:
    when:
      - ask vicar about body
      - ask vicar about marquee
    say: >-
      I said a few words over the legs. Somebody would like us to call it an act of God. But I know His work,
      and He does not kick trestles.
    note: >-
      The vicar believes that somebody staged the accident in the marquee.

  vicar_on_barrow:
    when: ask vicar about wheelbarrow
    say: >-
      It is held in common, like the goods of the early church. And that is his hat. But why move a man at all?
      Unless the place where he lay would tell you whose guest he had been.
    note: >-
      The vicar suggests the Major was moved because the place where he died would name his killer.
