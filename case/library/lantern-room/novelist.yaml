# Emiko Tachibana: grand, funny, and grieving behind it.
clues:
  novelist_slept:
    when: ask novelist about alibi
    lie: true
    label: Tachibana's story of sleeping
    called: [she was asleep, the sleeping pill, she took a pill]
    say: >-
      The authorised version is that I took a pill at eleven and lay like a stone until Kenji began on the
      door. It lacks incident, but I stand by the style. You might bring me my coat, Doctor. Without going
      through the pockets.
    note: Tachibana claims she took a pill and slept from eleven, and wants nobody going through her coat.
  novelist_admits:
    when:
      - show telegram to novelist
      - show owner_on_novelist to novelist
      - show editor_on_novelist to novelist
    breaks: novelist_slept
    finds: telegram
    label: Tachibana's confession about the radio
    called: [she is Auntie Owl, she was on the air]
    say: >-
      Now then, my duckling, dry your eyes and tell Auntie. Yes. You know the voice, don't you? Two national
      prizes, and I live by telling taxi drivers to apologise to their wives. I was on the spare room telephone
      from half past twelve to half past one, live, as that telegram in my coat will bear out. The dreadful
      thing is, it's the best work I have done.
    note: >-
      Tachibana proves by the voice that she is the telegram's Auntie Owl, live on the spare room telephone from
      half past twelve to half past one.
  novelist_ways:
    when:
      - ask novelist about window
      - ask novelist about door
      - ask novelist about bolt
      - ask novelist about kitchen
      - show hoist to novelist
      - show owner_on_room to novelist
      - show editor_on_room to novelist
      - show owner_ways to novelist
    finds: hoist
    label: Tachibana's other ways in
    say: >-
      A sealed room! It's a colander. The screws in that window are only heads, glued on for the insurers. And
      there's an old hoist behind the kitchen calendar. I rode it when I was thirty, and Daigo had a wife. All
      three of us know. Go and look at them both. If neither has been used, he simply opened the door to
      someone, and bolted it after.
    note: >-
      Tachibana says the window really opens and a hoist hides behind the kitchen calendar, so examine both to
      see whether either was used.

  novelist_on_victim:
    when: ask novelist about victim
    say: >-
      He cut my first novel by a third, and I did not speak to him for a year, and he was right. Forty years of
      that. And now he takes up repentance, at other people's expense.
    note: Tachibana quarrelled fondly with Yamanaka for forty years, and says he had taken up repentance.
  novelist_letters:
    when: [ask novelist about victim, ask novelist about letters, ask novelist about ledger]
    finds: [letters, sparrow, inheritance, prize, poet]
    label: Tachibana's account of the letters
    say: >-
      He gave us a reading at nine. Three letters. A new will for the lawyer, and not a yen for us. A
      confession for the newspaper, about the prize we three helped him rig. And an apology to the mother of
      our poet, our Satoshi, whom it seems he destroyed. Try the drawer under the sparrow's cage. If one has
      been meddled with, there's your plot.
    note: >-
      Tachibana says to check the letters under the sparrow's cage, which would cancel the suspects'
      inheritance, expose their rigged prize, and confess to ruining Satoshi, a poet they loved.

  novelist_on_body:
    when: [ask novelist about body, ask novelist about paperweight, ask novelist about cushion]
    say: >-
      He got the bruise from the lintel, at eight. He never learned to bow. I sewed him that cushion, and I have
      often wanted to throw that heron. He looks as if he were about to find fault. I keep waiting.
    note: Tachibana says the bruise came from the lintel at eight, and that she sewed the cushion herself.
  novelist_on_drink:
    when: [ask novelist about bottle, ask novelist about glass]
    say: >-
      Sweet potato shochu and stomach powder. It was like drinking a wet field. Poison is always the first
      thought, isn't it? So convenient for the author. But I should want to see it.
    note: Tachibana says Yamanaka always put stomach powder in his shochu.
  novelist_on_heater:
    when: [ask novelist about heater, ask novelist about lantern]
    say: >-
      That lantern has taken twenty years off me, and that heater has tried for the rest. An accident would suit
      us all so well. What a pity about the sparrow, being so very alive.
    note: Tachibana would like to blame the heater, but notes that the sparrow is alive.
  novelist_torch:
    when:
      - ask novelist about body
      - ask novelist about paperweight
      - ask novelist about cushion
      - ask novelist about bottle
      - ask novelist about glass
      - ask novelist about heater
      - ask novelist about lantern
    finds: torch
    say: Kenji hides a torch in the rice bin. Look at Daigo again with that, if you must. Only don't point it at me.
    note: Tachibana says to take the torch from the rice bin and examine the body again by white light.

  novelist_on_owner:
    when: [ask novelist about owner, show owner_slept to novelist, show boots to novelist, ask novelist about stairwell]
    label: Tachibana's remark about soybeans
    called: [he smells of soybeans, his bed is empty, he creeps out]
    say: >-
      Dear Kenji. He creeps down those stairs every night like a piano being stolen, and at breakfast he smells
      of soybeans. Either he has a lover or a job. Do ask him. I have never had the heart.
    note: Tachibana says Hasegawa creeps downstairs every night and comes back smelling of soybeans.
  novelist_on_editor:
    when:
      [ask novelist about editor, show editor_silent to novelist, show message to novelist, ask novelist about grille]
    label: Tachibana's guess about a child
    called: [the small mitten, the mitten in her bag]
    say: >-
      Naomi has herself caged in that shop and says she has nobody. But I have seen a very small mitten in her
      briefcase. And all day she has been looking at telephones. Tell her I said so, and be kind.
    note: Tachibana has seen a child's mitten in Fujita's briefcase, and says she has been watching telephones all day.
  novelist_on_self:
    when: [ask novelist about novelist, ask novelist about coat_rack, ask novelist about counter]
    say: >-
      Sixty-nine, eleven novels, one working hand. I have had the same peg and the same stool since before Kenji
      came. I'm in the school textbooks, you know. It is like being dead, but with post. I wish I had emptied
      my coat.
    note: Tachibana is proud of her place in the school textbooks, and uneasy about what is in her coat.
  novelist_on_manuscript:
    when: ask novelist about manuscript
    say: >-
      Nine years, and he got as far as chapter nine. His notes used to come in red pencil, through the paper.
      Now they come typed, and sound like a man talking. Ask Naomi how that's done.
    note: Tachibana says Yamanaka's notes now sound like speech, and that Fujita knows how they are made.
  novelist_on_tofu:
    when: show owner_admits to novelist
    say: Lifting vats, so that we could sit about being brilliant on credit. I have not paid my bill since the spring. Oh, Kenji.
    note: Tachibana is ashamed that Hasegawa works nights while her bar bill goes unpaid.
  novelist_on_child:
    when: show editor_admits to novelist
    say: Six years old, and it is seven since we lost Satoshi. I am a novelist, Doctor. I can count when the plot requires it.
    note: Tachibana guesses that Fujita's daughter is the child of Satoshi, the dead poet.
    finds: poet
  novelist_on_comb:
    when: ask novelist about comb
    say: >-
      Oh, the fool. He asked me when his wife died, and I said, ask again when I have written something good.
      He must have bought this before he'd read a page. No, there was never a rival, on either side. Who else
      would have had us?
    note: Tachibana says the comb was Yamanaka's second proposal to her, and that there was never any rival.
  novelist_on_sparrow:
    when: ask novelist about sparrow
    say: The only witness, and the only one of us who has never published. I should trust him completely.
    note: Tachibana calls the living sparrow the only trustworthy witness.
  novelist_on_snow:
    when: ask novelist about snow
    say: I have used it in four novels. It is much colder than I said.
    note: Tachibana finds the snow colder than she wrote it.
  novelist_on_inheritance:
    when: ask novelist about inheritance
    say: >-
      Twenty million yen was to be my old age. A room with a view of something, and a nurse who didn't read. Now
      it all goes to a fund for young poets. As if they needed encouraging.
    note: Tachibana was counting on her twenty million yen for her old age.
  novelist_on_prize:
    when: ask novelist about prize
    say: >-
      I chaired the judges. Ten years of beautiful speeches about merit, with an envelope in my sleeve. It would
      be the first line of my obituary. They would take me out of the textbooks.
    note: Tachibana chaired the rigged prize, and exposure would destroy her name.
  novelist_on_poet:
    when: ask novelist about poet
    say: >-
      My only pupil, and better than I am. When that unsigned review killed him, I wept on Daigo's shoulder.
      Seven years ago. He let me, Doctor. He patted my hair.
    note: Tachibana taught Satoshi, and was comforted at his death by Yamanaka, who had secretly written the review.
  novelist_on_tape:
    when: show recorder to novelist
    versions:
      novelist_hour_hers:
        in: [B, C]
        say: The best thing I have done. He never told me so. One o'clock, is it? Then that wretched telegram is my salvation.
        note: Tachibana says the telegram can account for her at one o'clock.
      novelist_hour_other:
        in: [A, D, E, F]
        say: The best thing I have done. He never told me so. No, I have no audience for that hour. Try the others.
        note: Tachibana has no witness for the hour on the tape.
