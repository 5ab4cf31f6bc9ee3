# Lovibond. His secret is the betting, and his confession is a second way into the diary.
clues:
  vicar_hut:
    when: [ask vicar about alibi, ask vicar about sideshows, ask vicar about rota]
    versions:
      vicar_punch:
        in: [A, B, C]
        finds: rota
        say: >-
          The lot fell upon me for Punch and Judy. A troubled marriage. I had the only key, and kept it
          about my person. Do look at the rota, which we all signed.
        note: The vicar says he had the Punch and Judy hut and its only key, and hands you the rota to examine.
      vicar_fortunes:
        in: [D, E, F]
        finds: rota
        say: >-
          The lot fell upon me for fortune telling. Don't tell the bishop. I had the only key, and kept it
          about my person. Do look at the rota, which we all signed.
        note: The vicar says he had the fortune telling hut and its only key, and hands you the rota to examine.

  vicar_unworldly:
    when: ask vicar about alibi
    lie: true
    label: the vicar's claim to have no interest
    say: And my position, for the parish magazine, is that I have no stake whatever in who wins.
    note: The vicar claims he has no stake in who wins the show.

  vicar_admits:
    when:
      - show hymn_book to vicar
      - show gardener_on_vicar to vicar
      - show postmistress_on_vicar to vicar
    breaks: vicar_unworldly
    label: the vicar's confession about the bets
    say: >-
      Ah. Yes. I run a small book. I was behind the urn at one o'clock, adjusting the onions. And since
      we are confessing, let me do Mrs Crabtree. I saw her read the Major's diary and glue it shut with
      jam. Hold it in the steam from the urn, and look again. It is how she opens my post.
    note: >-
      The vicar admits taking bets, saw Mrs Crabtree glue the pages, and says steam will part them, so
      examine the diary again.

  vicar_on_victim:
    when: ask vicar about victim
    say: >-
      A just man. It made him very hard to be near. He would wink at a small sin, but never a large one,
      and he always told you first, to your face, alone. I did suggest that this was unwise.
    note: The vicar says the Major overlooked small sins, and always confronted a serious sinner alone before telling anyone.

  vicar_on_self:
    when: ask vicar about vicar
    say: >-
      I came nine years ago, on a wet night, and they were so pleased to see me. It is a poor parish,
      and too proud for charity. One does what one can. As Saint Paul says. Or one of those.
    note: The vicar came nine years ago, says the parish is too proud for charity, and is hazy about scripture.

  vicar_on_gardener:
    when: [ask vicar about gardener, ask vicar about marrow, ask vicar about funnel]
    label: the vicar's remark about the leaking marrow
    say: >-
      We are warned against building upon sand. Nothing is said about marrows. But I helped Noakes carry
      that one in, and afterwards I had to empty my shoes. You might raise it with him, gently.
    note: The vicar says the marrow leaked sand into his shoes, and suggests raising it with Noakes.

  vicar_on_postmistress:
    when: [ask vicar about postmistress, ask vicar about diary]
    finds: diary
    label: the vicar's remark about the damp letters
    say: >-
      Mrs Crabtree takes such an interest in us all. My letters arrive slightly damp, and she once
      consoled me for an aunt before I had opened the envelope. I should show her the diary, and wait.
    note: The vicar says Mrs Crabtree steams open his letters, and suggests showing her the diary.

  vicar_on_body:
    when: [ask vicar about body, ask vicar about marquee]
    say: >-
      I said a few words over the legs. One would have liked to address the whole man. Faith may move
      mountains, but for that marrow I should always apply to Noakes.
    note: The vicar thinks Noakes is the one who knows how to move the marrow.

  vicar_on_barrow:
    when: ask vicar about wheelbarrow
    say: >-
      It is held in common, like the goods of the early church. But why move a man at all? Unless the
      place where he lay would tell you whose guest he had been.
    note: The vicar suggests the Major was moved because the place where he died would name his killer.

  vicar_on_tea:
    when: ask vicar about tea_tent
    finds: hymn_book
    say: >-
      A place of great peace, especially behind the urn. One does leave things there. I have always
      felt that a man's hymn book is between himself and his maker.
    note: The vicar is anxious about a hymn book in the tea tent.

  vicar_on_rumours:
    when: ask vicar about rumours
    say: >-
      Three rumours, and seldom more than one comes home. I should have said two to one the field. That
      is, I should consult his diary.
    note: The vicar doubts that more than one rumour is true, and recommends the diary.

  vicar_on_wound:
    when: ask vicar about body
    needs: under_marrow
    say: And now the stone is rolled away. Oh dear. I suppose it all comes down to who had which hut.
    note: The vicar supposes it all comes down to who had which hut.
