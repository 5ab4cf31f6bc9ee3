# Kenji Hasegawa: slow, courteous, ashamed of being poor.
clues:
  owner_slept:
    when: ask owner about alibi
    lie: true
    label: Hasegawa's story of sleeping
    called: [he was asleep, he was in bed, he never went out]
    say: >-
      What I have prepared for the police is this. I went to bed at eleven and never left the building. At
      half past two I came down to see to the heater, and he did not answer. I would be grateful if you did
      not look behind the umbrellas on the stairs.
    note: Hasegawa claims he slept from eleven and never went out, but is uneasy about something in the stairwell.
  owner_admits:
    when:
      - show boots to owner
      - ask owner about stairwell
      - show editor_on_owner to owner
      - show novelist_on_owner to owner
    needs: boots or editor_on_owner or novelist_on_owner
    too_soon: The stairs? I sweep them every day, Doctor. You are welcome to look.
    breaks: owner_slept
    finds: boots
    label: Hasegawa's confession about the tofu shop
    called: [his second job, his night work, he went next door]
    say: >-
      I was not asleep. The bar has not paid for three years, Doctor. Every night, from half past one to half
      past two, I lift vats for the tofu maker next door. The members think I am a man of leisure. It is part
      of what they come for. Look in my boots again. I hide the time card in the lining.
    note: >-
      Hasegawa admits working at the tofu shop from half past one to half past two, and says to look in his
      boots for the time card.
  owner_ways:
    when:
      - show boots to owner
      - ask owner about stairwell
      - show editor_on_owner to owner
      - show novelist_on_owner to owner
      - show novelist_ways to owner
      - show hoist to owner
    needs: boots or editor_on_owner or novelist_on_owner or novelist_ways
    finds: hoist
    label: Hasegawa's other ways in
    say: >-
      You had better have all my shame at once. The insurers told me to seal the window and brick up the old
      hoist. I could not pay for either. The screws in the window are only heads, glued on. The hoist is
      behind the kitchen calendar. Both ladies know. Please look at the two of them. If neither has been used,
      then he opened the door to someone himself.
    note: >-
      Hasegawa admits the window really opens and a hoist hides behind the kitchen calendar, so examine both to
      see whether either was used.

  owner_on_victim:
    when: ask owner about victim
    say: >-
      Thirty years in the same chair, and he never once said good evening. He said, well, Hasegawa, still
      here? This winter he was putting his affairs in order.
    note: Hasegawa served Yamanaka for thirty years, and says he was putting his affairs in order.
  owner_letters:
    when: [ask owner about victim, ask owner about letters, ask owner about ledger]
    finds: [letters, sparrow, inheritance, prize, poet]
    label: Hasegawa's account of the letters
    say: >-
      At nine he showed the three of us three letters. One to his lawyer, a new will, leaving us nothing. One
      to a newspaper, about a prize we all helped to rig. One to the mother of Satoshi, a poet we loved,
      confessing that he had ruined the boy. He put them in the drawer under the sparrow's cage. You should
      see if they are still there.
    note: >-
      Hasegawa says to check the letters under the sparrow's cage, which would cancel the suspects'
      inheritance, expose their rigged prize, and confess to ruining Satoshi, a poet they loved.

  owner_on_body:
    when: [ask owner about body, ask owner about paperweight, ask owner about cushion]
    say: >-
      The bruise is from my lintel. He walked into it at eight, as he did most weeks. The heron and the cushion
      were his own. I have moved nothing since I broke the door.
    note: Hasegawa says Yamanaka bruised his forehead on the lintel at eight, and that the paperweight and cushion were his own.
  owner_on_drink:
    when: [ask owner about bottle, ask owner about glass]
    say: >-
      His own bottle, from his own shelf. He stirred his stomach powder into it, which I have tried not to take
      personally. He always had one more glass after a visitor, to take away the taste of conversation.
    note: Hasegawa says Yamanaka took stomach powder in his shochu, and always drank another glass after a visitor.
  owner_on_heater:
    when: [ask owner about heater, ask owner about lantern]
    say: >-
      The heater is old, the lantern is older, and he would hear of no change to either. He liked the wick
      high. I have always told myself that the sparrow would complain first.
    note: Hasegawa says Yamanaka turned the heater high himself, and that bad air would reach the sparrow first.
  owner_torch:
    when:
      - ask owner about body
      - ask owner about paperweight
      - ask owner about cushion
      - ask owner about bottle
      - ask owner about glass
      - ask owner about heater
      - ask owner about lantern
    finds: torch
    say: You will want a proper light. There is a torch in the rice bin, for earthquakes. Please look at him again with that.
    note: Hasegawa offers the torch from the rice bin, to examine the body again by white light.

  owner_on_room:
    when: [ask owner about door, ask owner about bolt, ask owner about window, ask owner about kitchen]
    say: >-
      The door was bolted. My shoulder will swear to it. As for other ways in, the insurers have a certificate
      that says there are none. I signed it. Tachibana sensei remembers how the window used to be, and I have
      always hoped that nobody would ask her.
    note: Hasegawa swears the door was bolted, but hopes nobody asks Tachibana about the window.
  owner_on_editor:
    when: [ask owner about editor, ask owner about grille, show editor_silent to owner]
    label: Hasegawa hearing the shop telephone
    called: [the shop telephone rang, the phone rang]
    say: >-
      Miss Fujita asks to be shut in down there, so that she cannot give up and go home. She works too hard. I
      did hear the shop telephone ring, at half past eleven. It rang only once, so somebody was quick to answer.
    note: Hasegawa heard the bookshop telephone ring at half past eleven, and it was answered at once.
  owner_on_novelist:
    when: [ask owner about novelist, show novelist_slept to owner, show telegram to owner]
    label: Hasegawa hearing a country voice
    called: [the voice through the wall, talking in her sleep, country accent]
    say: >-
      A great artist. She takes my spare room one night a week, and asked for a telephone in it. And then she
      talks in her sleep, in a country accent, leaving gaps for the replies. It is not my place to ask her why.
    note: Hasegawa says that whenever Tachibana stays, he hears her talking at night in a country accent.
  owner_on_self:
    when: [ask owner about owner, ask owner about counter, ask owner about coat_rack]
    say: >-
      I came to carry crates for the founder, and nobody told me to go home. I have polished that counter and
      hung up those coats for thirty years. People tell me things, and I am trusted. It is all I have made.
    note: Hasegawa has kept the bar for thirty years, and values the members' trust above everything.
  owner_on_manuscript:
    when: ask owner about manuscript
    say: >-
      I do not read the members. It keeps things pleasant. But on his reading nights I have heard him through
      the door, talking steadily, all alone. Miss Fujita would know what that was.
    note: Hasegawa has heard Yamanaka talking aloud while reading alone, and says Fujita would know why.
  owner_on_message:
    when: [show message to owner, show editor_admits to owner]
    say: >-
      I knew nothing of a child. But Miss Fujita always takes her rice crackers home in a napkin, and I have
      been giving her more for years. It is she you should speak to, and gently.
    note: Hasegawa knew of no child, and says the telephone message is a matter for Fujita.
  owner_on_owl:
    when: show novelist_admits to owner
    say: Auntie Owl? But I wrote to her, last spring. She told me to raise my prices. And then she complained about them.
    note: Hasegawa once wrote to Auntie Owl for advice, not knowing she was Tachibana.
  owner_on_comb:
    when: ask owner about comb
    say: >-
      So he bought it at last. It is for Tachibana sensei. Everyone has known for forty years, and nobody has
      minded. We had rather given up hope.
    note: Hasegawa says the comb was for Tachibana, and that nobody minded.
  owner_on_sparrow:
    when: ask owner about sparrow
    say: A member left him in place of a bar bill. He faints if I grill a sardine. He is very particular about air.
    note: Hasegawa says the sparrow faints at the least bad air.
  owner_on_snow:
    when: ask owner about snow
    say: I have not seen it so deep since I was a boy. It is a pity. It keeps every footstep a man takes.
    note: Hasegawa regrets that the snow outside the stairwell keeps every footstep.
  owner_on_inheritance:
    when: ask owner about inheritance
    say: >-
      Twenty million yen each, under the old will. It would have kept the lantern lit for my lifetime. I am
      sorry to say that I had already spent it, in my head, on a roof.
    note: Hasegawa says each suspect had twenty million yen under the old will, enough to save the bar.
  owner_on_prize:
    when: ask owner about prize
    say: >-
      The Lantern Prize is judged in this room. For ten years it went to whoever he chose. I carried the
      envelopes to the judges, under their coasters. No member would sit at my counter again.
    note: Hasegawa carried the bribes for the rigged prize, and exposure would cost him every member.
  owner_on_poet:
    when: ask owner about poet
    say: >-
      Satoshi washed my glasses from the age of fifteen. I signed his school reports. He published one thin
      volume, and an unsigned review tore it to pieces, and he did not see the spring. I have been pouring for
      that reviewer for seven years.
    note: Hasegawa all but raised Satoshi, who died seven years ago after an unsigned review that Yamanaka wrote.
  owner_on_tape:
    when: show recorder to owner
    versions:
      owner_hour_his:
        in: [D, F]
        say: Two o'clock. Then I am more fortunate than I deserve. For that hour, Doctor, my boots can speak better than I can.
        note: Hasegawa is relieved that the visitor came at two, and says his boots can speak for that hour.
      owner_hour_other:
        in: [A, B, C, E]
        say: It is strange to hear him. I have nobody to speak for me at that hour, Doctor. Perhaps one of the ladies has.
        note: Hasegawa has no witness for the hour on the tape, but thinks one of the women might.
