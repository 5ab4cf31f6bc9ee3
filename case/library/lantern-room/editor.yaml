# Naomi Fujita: exact, dry, very tired. She speaks through the shop grille.
clues:
  editor_silent:
    when: ask editor about alibi
    lie: true
    label: Fujita's story of speaking to nobody
    called: [she spoke to nobody, she was reading proofs, nobody rang]
    say: >-
      My statement reads as follows. Shut in at ten. Proofs until the crash upstairs. Spoke to nobody, and
      nobody rang. I have no one who would. If he left any message on the counter, it will only be about
      commas.
    note: Fujita claims she read proofs and spoke to nobody, but seems anxious about any message left on the counter.
  editor_admits:
    when:
      - show message to editor
      - show owner_on_editor to editor
      - show novelist_on_editor to editor
    breaks: editor_silent
    finds: message
    label: Fujita's confession about her daughter
    called: [she has a daughter, her call to the hospital, she was on the phone]
    say: >-
      Correction. I have a daughter. The firm does not keep mothers, so for six years I haven't been one. Yuki
      had her tonsils out today. The ward rang at half past eleven, and I told her a story until half past
      twelve. They said a gentleman gave them the number. It's Surugadai Hospital. Take his message to the
      telephone and ask the night nurse.
    note: >-
      Fujita admits telephoning with her secret daughter from half past eleven to half past twelve, so examine
      the message again to check with the ward.
  editor_recorder:
    when:
      - show message to editor
      - show owner_on_editor to editor
      - show novelist_on_editor to editor
      - ask editor about manuscript
      - show owner_on_manuscript to editor
    finds: recorder
    label: Fujita's account of the dictation
    say: >-
      He had a secret, and I suppose it's out of copyright now. His hands had gone. One line took him five
      minutes. So he talked his notes into a tape recorder, and I typed them, and we told everyone he had
      become neat. It's inside the arm of his chair. He'd have had it running as he read.
    note: Fujita says Yamanaka dictated as he read, into a tape recorder hidden in the arm of his chair.

  editor_on_victim:
    when: ask editor about victim
    say: >-
      Fifteen years. He once returned a memo of mine with the date corrected for style. He was the best reader
      in Japan, and he thought that excused the rest. Lately he had begun to doubt it.
    note: Fujita worked for Yamanaka for fifteen years, and thinks his conscience had begun to trouble him.
  editor_letters:
    when: [ask editor about victim, ask editor about letters, ask editor about ledger]
    finds: [letters, sparrow, inheritance, prize, poet]
    label: Fujita's account of the letters
    say: >-
      He read us three letters at nine. First, to his lawyer. A new will, with all three of us deleted. Second,
      to a newspaper. How we rigged his prize, with names. Third, to the mother of Satoshi, a poet we all
      loved. It says he destroyed him, and he's sorry. They went in the drawer under the sparrow's cage. I
      would count them.
    note: >-
      Fujita says to check the letters under the sparrow's cage, which would cancel the suspects' inheritance,
      expose their rigged prize, and confess to ruining Satoshi, a poet they loved.

  editor_on_body:
    when: [ask editor about body, ask editor about paperweight, ask editor about cushion]
    say: >-
      If you mean the forehead, that was the lintel, at eight. He blamed the architect. He took the heron and
      the cushion everywhere. He weighed less than his own catalogue, Doctor. Anyone could have managed him.
    note: Fujita says the bruise came from the lintel at eight, and that Yamanaka was too frail to resist anyone.
  editor_on_drink:
    when: [ask editor about bottle, ask editor about glass]
    say: >-
      One glass a chapter, with stomach powder in it. He said it was the only honest way to read fiction. It
      was so bitter he wouldn't have noticed ink.
    note: Fujita says Yamanaka's stomach powder was bitter enough to hide any other taste in his shochu.
  editor_on_heater:
    when: [ask editor about heater, ask editor about lantern]
    say: >-
      A bad heater and a worse lamp. I once corrected a whole novel up there in red ink, and couldn't see a
      word I'd written. If it was fumes, how is the bird?
    note: Fujita says red marks vanish under the lantern, and that fumes would have harmed the sparrow.
  editor_torch:
    when:
      - ask editor about body
      - ask editor about paperweight
      - ask editor about cushion
      - ask editor about bottle
      - ask editor about glass
      - ask editor about heater
      - ask editor about lantern
    finds: torch
    say: Never check anything by that lantern. There's a torch in the rice bin. Go over him again. Everything needs a second reading.
    note: Fujita says to take the torch from the rice bin and examine the body again by white light.

  editor_on_room:
    when: [ask editor about door, ask editor about bolt, ask editor about window, ask editor about kitchen]
    say: >-
      He bolted it every reading night. But sealed is a strong word, and I'd query it. I promised Mr Hasegawa
      I wouldn't say why. Tachibana sensei has never kept a promise in her life. Ask her about the window.
    note: Fujita doubts the room was really sealed, and says to ask Tachibana about the window.
  editor_on_hoist:
    when: [show hoist to editor, show owner_ways to editor, show novelist_ways to editor]
    say: >-
      Yes, the hoist comes down here. Yes, I'd fit. Yes, the shop has a door to the yard, where the ladder is.
      Both also go to the top floor. And from the back office you can't hear either.
    note: Fujita agrees she could reach both hoist and ladder, and points out that both also serve the top floor.
  editor_on_owner:
    when: [ask editor about owner, show owner_slept to editor, show boots to editor, ask editor about stairwell]
    label: Fujita noticing the street door
    called: [the draught, the street door opened, somebody went out]
    say: >-
      Mr Hasegawa is the kindest man I know, and he falls asleep standing up. The street door opened at half
      past one. The draught took a page off my desk. Somebody heavy went out, trying to be light.
    note: Fujita noticed somebody heavy leave by the street door at half past one.
  editor_on_novelist:
    when: [ask editor about novelist, show novelist_slept to editor, show telegram to editor]
    label: Fujita's doubts about Tachibana's income
    called: [the radio payments, her income, her rent]
    say: >-
      Nine years without a novel, and she's never late with her rent. I do her tax return. Every month there's
      a payment from a radio station, which she lists under poultry. Put that to her.
    note: Fujita says a radio station pays Tachibana every month, and suggests putting that to her.
  editor_on_self:
    when: [ask editor about editor, ask editor about grille]
    say: >-
      Thirty-eight. The only woman in the firm who doesn't make the tea. When a writer is late we shut him in a
      hotel, and call it canning. Nobody would pay for a hotel for me, so I can myself. The bookseller lets me
      out at seven.
    note: Fujita has herself shut in the bookshop on deadline nights, and cannot pass the grille until the bookseller returns.
  editor_on_tofu:
    when: show owner_admits to editor
    say: So that's why everything on the menu is tofu. It accounts for one hour, Doctor. I'd want to know that it's the right one.
    note: Fujita points out that the tofu shop accounts for only one hour of Hasegawa's night.
  editor_on_owl:
    when: show novelist_admits to editor
    say: An hour a week, fluent, and on time. I have been begging her for that for nine years. It does only cover the one hour.
    note: Fujita points out that the broadcast accounts for only one hour of Tachibana's night.
  editor_on_comb:
    when: [ask editor about comb, ask editor about coat_rack]
    say: >-
      The parcel in his coat? I bought it for him. He sent me back twice. It's for Tachibana sensei, and if
      you're wondering whether I was jealous, I was mainly cold.
    note: Fujita bought the comb on Yamanaka's behalf, for Tachibana, and scoffs at jealousy.
  editor_on_sparrow:
    when: [ask editor about sparrow, ask editor about counter]
    say: He saved the crumbs from the counter for that bird, and read it the worst sentences. He said it had never yet been wrong.
    note: Fujita says Yamanaka fed the sparrow and read it bad sentences.
  editor_on_snow:
    when: ask editor about snow
    say: The trains stopped at nine. There's somewhere I would have walked to, if I'd had the courage to say why.
    note: Fujita hints that there was somewhere else she wanted to be tonight.
  editor_on_inheritance:
    when: ask editor about inheritance
    say: >-
      Twenty million. He told me years ago, in place of a rise. I'm paid two thirds of what the men get, and I
      have expenses. That letter holds the only copy of the new will. He was clear on that.
    note: Fujita was promised twenty million yen in place of fair pay, and says the letter held the new will's only copy.
  editor_on_prize:
    when: ask editor about prize
    say: >-
      I counted the votes. Sometimes I counted them before they were cast. He'd be called brave for confessing.
      I would never work again.
    note: Fujita falsified the votes for the prize, and exposure would end her career.
  editor_on_poet:
    when: ask editor about poet
    say: >-
      I found Satoshi's poems on the back of a bar bill. We were going to be married. He died seven years ago
      this month, with that unsigned review in his pocket, and there was something I hadn't told him yet. Mr
      Yamanaka wrote it. He says he was envious.
    note: Fujita was engaged to Satoshi, who died seven years ago, after Yamanaka's unsigned review, before she could tell him her news.
  editor_on_tape:
    when: show recorder to editor
    versions:
      editor_hour_hers:
        in: [A, E]
        say: Midnight. Then I can be checked, though it may cost me my job. That telephone message of his is the reference.
        note: Fujita says the telephone message can account for her at midnight, at some cost.
      editor_hour_other:
        in: [B, C, D, F]
        say: I didn't know it picked up the clock. I've no reference for that hour. See whether one of the others has.
        note: Fujita has no witness for the hour on the tape, and suggests trying the others.
