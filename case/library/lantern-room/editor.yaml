# Naomi Fujita: exact, dry, very tired. She speaks through the shop grille.
clues:
  editor_silent:
    when: [ask editor about alibi, ask editor about conversations]
    lie: true
    label: Fujita's story of speaking to nobody
    called: [she spoke to nobody, she was reading proofs, nobody rang]
    say: >-
      Shut in at ten. Proofs until the crash upstairs, a hundred and ninety pages of canals. Spoke to nobody. The
      shop telephone did not ring, and if anyone says it did, it was a wrong number. I have no one who would call.
      Strike that last part. It's true, but it isn't relevant.
    note: >-
      Fujita claims she read proofs in the bookshop from ten until the crash and spoke to nobody, and is oddly firm
      that its telephone never rang.
    too_late:
      after: editor_admits
      say: >-
        My statement was going to say that I spoke to nobody. Here is the corrected text. Shut in at ten. My
        daughter and her nurse, from half past eleven to half past twelve. Otherwise proofs, until the crash
        upstairs. The proofs can't confirm it.
      note: Fujita says she was shut in at ten, and was at her proofs when the crash came upstairs.
    time: "22:00 to 02:40"
    where: {editor: the bookshop}
  editor_denies:
    when: [show message to editor, show telephone to editor]
    free: true
    label: Fujita's story of the wrong number
    say: >-
      It names a child and a bookshop. It doesn't name me. The bookseller has grandchildren, I believe. And it says
      he gave them a number, not that they rang it. One source, Doctor, and he can't be queried. Unless somebody in
      this house heard that telephone, I wouldn't print it.
    note: >-
      Fujita claims the message has nothing to do with her, unless somebody in the house heard the shop telephone
      ring.
    too_late:
      after: editor_admits
      say: It doesn't name me. On that message alone I'd have said wrong number, and stuck to it.
      note: Fujita would have called the telephone message a wrong number, had it stood alone.
  editor_admits:
    when: [show owner_on_editor to editor, show novelist_on_editor to editor, show message to editor, show telephone
      to editor]
    aloud: [Yuki daughter, Yuki mother, secret daughter, secret child, daughter hospital, child hospital, hospital
      rang, you have daughter, you have child, you are mother, ward rang, ward called, hospital called, were on
      phone, were on telephone, mitten,
      heard phone, heard telephone, heard ring]
    breaks: editor_silent
    finds: [message, telephone, father]
    label: Fujita's confession about her daughter
    called: [she has a daughter, her call to the hospital, she was on the phone]
    say: >-
      I can't keep this up. Not with that message upstairs, and people noticing. Correction, then. I have a
      daughter. The firm does not keep mothers, so for six years I haven't been one. Yuki had her tonsils out today.
      Surugadai Hospital rang at half past eleven, and I told her a story until half past twelve. The night nurse
      will remember, and the bar has a telephone. Her father doesn't come into it.
    note: >-
      Fujita admits talking to her secret daughter on the bookshop telephone, half past eleven to half past twelve,
      as the ward could confirm, and shies from naming the father.
    too_late:
      after: ward_confirms
      say: >-
        I have a daughter. The firm does not keep mothers, so for six years I haven't been one. Yuki had her tonsils
        out today. The ward rang at half past eleven, and I told her a story until half past twelve. You've checked
        it. Good. I would have.
      note: Fujita admits talking to her secret daughter in hospital from half past eleven to half past twelve.
    time: "23:30 to 00:30"
    where: {editor: the bookshop}
    needs: [message, owner_on_editor or novelist_on_editor]
    too_soon: >-
      That's hearsay, Doctor. Shops get wrong numbers, and people pick up mittens. Have you anything in writing?
  editor_salesman:
    when: ask editor about father
    needs: editor_admits
    lie: true
    label: Fujita's story of the salesman
    called: [the father is a salesman, the man in Osaka]
    say: >-
      A salesman. In Osaka. Pumps. It ended seven years ago, he never met anyone in this building, and he has no
      bearing on tonight. Tachibana sensei will try to make something of the dates. She makes something of
      everything.
    note: >-
      Fujita claims Yuki's father is a salesman in Osaka, unknown to anyone here, and is wary of what Tachibana may
      make of the dates.
    too_late:
      after: editor_on_poet or novelist_on_child
      say: >-
        Anyone who asks about Yuki's father gets a salesman, in Osaka. Pumps. Gone seven years. I had him ready for
        you. But you've heard who else we lost seven years ago, and you can count.
      note: Fujita had a story ready that Yuki's father was a salesman in Osaka, who left seven years ago.
    aloud: [father, dad]
  editor_recorder:
    when: [ask editor about manuscript, ask editor about chair]
    aloud: [he dictated, dictated notes, recorded notes, tape recorder, took dictation, microphone, recording
      himself, type notes, no pencil, pencil marks, get notes, give notes, how notes, get comments, make notes, send
      notes, notes from, lean arm chair, without pencil, hidden in chair, inside chair]
    finds: recorder
    label: Fujita's account of the dictation
    say: >-
      He didn't use a pencil. I promised not to tell, but the police will find it when they lift him. His hands had
      gone. One line took him five minutes. So he talked his notes into a tape recorder, and I typed them, and we
      told everyone he had become neat. It's in the arm of his chair. Third stud. He'd have had it running tonight.
    note: Fujita says Yamanaka dictated as he read, into a tape recorder hidden in the arm of his chair.
    too_late:
      after: tape_played
      say: >-
        You know about the recorder. His hands had gone. One line took him five minutes. So he talked his notes into
        that, and I typed them, and we told everyone he had become neat. He never left a chapter half done. Not once
        in two years of tapes.
      note: Fujita says Yamanaka's hands had gone, so he talked his notes into a tape recorder, and she typed them.
  editor_on_victim:
    when: ask editor about victim
    free: true
    say: >-
      Fifteen years. He once returned a memo of mine with the date corrected for style. He was the best reader
      in Japan, and he thought that excused the rest. Lately he had begun to doubt it.
    note: Fujita worked for Yamanaka for fifteen years, and thinks his conscience had begun to trouble him.
  editor_letters:
    when: [ask editor about announcement, ask editor about victim, ask editor about letters, ask editor about
      ledger, ask editor about drawer]
    finds: [letters, inheritance, prize, poet]
    label: Fujita's account of the letters
    say: >-
      He read us three letters at nine. To his lawyer, a new will, with all three of us deleted. To a newspaper, how
      we rigged his prize. To the mother of Satoshi, a poet we all loved, saying he wrote the review that destroyed
      him. Then he put them away. Whoever admits to knowing where goes to the top of your list, so I'll leave that
      to the man whose furniture it is.
    note: >-
      Fujita says three letters, read out at nine, would cost them their inheritance, expose their rigged prize, and
      confess to ruining the poet Satoshi.
    too_late:
      after: drawer
      say: >-
        Three letters. He read them to us at nine. A new will, with all of us deleted. How we rigged his prize, with
        names. How he destroyed Satoshi, a poet we all loved. We all saw the drawer. Before you ask which I'd have
        chosen, Doctor, I had a reason for each.
      note: >-
        Fujita says Yamanaka read them three letters at nine, which would cancel their inheritance, expose their
        rigged prize, and confess to ruining the poet Satoshi.
    free: true
    time: "21:00"
    aloud: [pale, what upset everyone, shaken, what say three, what he say evening, what Yamanaka say evening, what
      he tell three, what he say upset, what he say shocked, what he announce, what did he say tonight, announce,
      announcement, upset you all, told three, tell three, what tell you all, what say at nine, what tell at nine,
      what Daigo say evening, what Yamanaka tell evening]
  editor_on_body:
    when:
      - ask editor about body
      - ask editor about paperweight
      - ask editor about cushion
    finds: [paperweight, cushion]
    say: >-
      How and when are your department. If you mean the forehead, that was the lintel, at eight. He blamed the
      architect. He'll have had his bronze heron and his cushion by him. He took them everywhere. He weighed less
      than his own catalogue, Doctor. Anyone could have managed him.
    note: >-
      Fujita says the bruise came from the lintel at eight, that Yamanaka kept his paperweight and cushion by him,
      and that he was too frail to resist anyone.
    too_late:
      after: body_lit or cushion_marked or heron_bloodied
      say: >-
        Don't describe it again. I got it the first time. The forehead was only the lintel, at eight. He had his
        heron and his cushion and his bottle, and he thought that made him safe. He weighed less than his own
        catalogue. Anyone could have managed him. Yes, that includes me.
    free: true
    time: "20:00"
  editor_on_drink:
    when: [ask editor about bottle, ask editor about glass]
    say: >-
      One glass a chapter, with stomach powder in it. He said it was the only honest way to read fiction.
      It was so bitter he wouldn't have noticed ink.
    note: Fujita says Yamanaka's stomach powder was bitter enough to hide any other taste in his shochu.
    too_late:
      after: bottle_blue or body_stained
      say: >-
        Blue. He'd have hated that, it's so overwritten. He took stomach powder in every glass, so bitter
        he wouldn't have noticed ink. Anyone who ever sat with him knew it.
    free: true
  editor_on_poison:
    when: ask editor about rat_poison
    free: true
    say: >-
      The tin under the counter. It's for the rats from the shop. They ate an index of mine. We all know where
      it's kept.
    note: Fujita says all three know that the rat poison is kept under the counter.
  editor_on_heater:
    when: ask editor about heater
    free: true
    finds: sparrow
    say: >-
      It's older than I am, and he liked it high. I've asked for a new one in writing. But if it was fumes, how is
      the bird?
    note: Fujita says that fumes from the heater would have harmed the sparrow.
  editor_torch:
    when: ask editor about light
    finds: [torch, rice_bin]
    say: Never check anything by that lantern. There's a torch in the rice bin. Everything needs a second reading.
    note: Fujita says there is a torch in the rice bin.
    free: true
    too_late:
      after: torch_seen
      say: The one from the rice bin is the only torch in the building. My lamp is screwed to the desk.
      note: Fujita says the torch from the rice bin is the only one.
  editor_ways:
    when: [ask editor about door, ask editor about bolt]
    say: >-
      No key. He always bolted it, and I heard it broken in at twenty to three. The insurers have a certificate that
      says it's the only way in. I typed it. I don't check everything I type, Doctor, and I'd never take a label's
      word for anything.
    note: >-
      Fujita typed the certificate that calls the door the only way in, and will not vouch for it.
    too_late:
      after: hoist
      say: >-
        No key, and he always bolted it. Otherwise there's the window, and the hoist. All three of us knew. I typed
        the certificate that says they're sealed. It's the only fiction I have ever been paid for.
      note: Fujita agrees that all three knew of the window and the hoist behind the calendar.
    free: true
  editor_on_hoist:
    when: [ask editor about hoist, ask editor about top_floor]
    needs: hoist
    too_soon: Two bedrooms, I'm told. I have never been invited up, and the stairs are on the other side of this grille.
    say: >-
      I heard nothing. From the back office you can't hear the hoist, or the yard. Yes, it comes down here.
      Yes, I'd fit. Yes, the shop has a door to the yard, where the ladder is. Both also go to the top floor.
      I'd like that in the same size of type.
    note: >-
      Fujita heard nothing, agrees she could reach both hoist and ladder, and points out that both also serve
      the top floor.
    free: true
  editor_on_traces:
    when: [ask editor about hoist, ask editor about window]
    free: true
    needs: hoist_ridden or ladder_climbed
    say: >-
      So somebody got in without troubling the door, and my grille is no longer a character reference. I had
      been rather relying on it. You've shown that I could have, Doctor. Could have is a different tense.
    note: Fujita concedes that the sealed grille does not clear her, given what you found.
  editor_on_owner:
    when: [ask editor about owner, show owner_slept to editor, show boots to editor, show owner_denies to editor,
      ask editor about stairwell, ask editor about what_noticed]
    label: Fujita noticing the street door
    called: [the draught, the street door opened, somebody went out]
    say: >-
      The street door opened at half past one. The draught took a page off my desk. Somebody heavy went out, trying
      to be light. I heard no voices, and nothing from the bar. I'll add that Mr Hasegawa is the kindest man I know,
      and that he falls asleep standing up.
    note: Fujita noticed somebody heavy leave by the street door at half past one.
    free: true
    time: "01:30"
    aloud: [anyone go out, anybody go out, anyone leave building, street door open, hear street door, who went out,
      whose boots, whose tracks, whose footprints, Hasegawa go out, Hasegawa went out, Hasegawa leave building, hear
      Hasegawa leave, see Hasegawa leave, Hasegawa go outside]
  editor_on_novelist:
    when:
      - ask editor about novelist
      - show novelist_slept to editor
      - show telegram to editor
      - show novelist_denies to editor
    label: Fujita's doubts about Tachibana's income
    called: [the radio payments, her income, her rent]
    say: >-
      Nine years without a novel, and she's never late with her rent. I do her tax return. Every month there's
      a payment from a radio station, which she lists under poultry.
    note: Fujita says a radio station pays Tachibana every month.
    too_late:
      after: novelist_admits
      say: >-
        Nine years without a novel, a wrist in plaster, and she's never late with her rent. I do her tax return.
        Every month there's a payment from a radio station, which she lists under poultry. Owl. I should have
        got that.
      note: Fujita says a radio station pays Tachibana every month.
    free: true
  editor_on_self:
    when: ask editor about editor
    free: true
    say: >-
      Thirty-eight. The only woman in the firm who doesn't make the tea. When a writer is late we shut him
      in a hotel, and call it canning. Nobody would pay for a hotel for me, so I can myself. The bookseller
      lets me out at seven.
    note: >-
      Fujita has herself shut in the bookshop on deadline nights, and cannot pass the grille until the bookseller
      returns.
  editor_on_tofu:
    when: show owner_admits to editor
    free: true
    say: >-
      So that's why everything on the menu is tofu. It accounts for one hour, Doctor. I'd want to know that
      it's the right one.
    note: Fujita points out that the tofu shop accounts for only one hour of Hasegawa's night.
  editor_on_owl:
    when: show novelist_admits to editor
    free: true
    say: >-
      An hour a week, fluent, and on time. I have been begging her for that for nine years. It does only cover
      the one hour.
    note: Fujita points out that the broadcast accounts for only one hour of Tachibana's night.
  editor_on_comb:
    when: ask editor about comb
    say: >-
      The parcel in his coat? I bought it for him. He sent me back twice. It's for Tachibana sensei, and if you're
      wondering whether I was jealous, I was mainly cold.
    note: Fujita bought the comb on Yamanaka's behalf, for Tachibana, and scoffs at jealousy.
  editor_on_sparrow:
    when: [ask editor about sparrow, ask editor about cage]
    free: true
    finds: sparrow
    say: >-
      He saved the crumbs from the counter for that bird, and read it the worst sentences. He said it had never yet
      been wrong.
    note: Fujita says Yamanaka fed the sparrow and read it bad sentences.
  editor_on_snow:
    when: ask editor about snow
    free: true
    say: >-
      The trains stopped at nine. There's somewhere I would have walked to, if I'd had the courage to say
      why.
    note: Fujita hints that there was somewhere else she wanted to be tonight.
    too_late:
      after: editor_admits
      say: >-
        The trains stopped at nine. The hospital is twenty minutes on foot. I would have walked it, if I'd
        had the courage to tell him why.
      note: Fujita says there is somewhere she would have walked tonight, had she dared to say why.
  editor_postcards:
    when: ask editor about enemies
    finds: postcards
    label: Fujita's account of the postcards
    say: >-
      Nine hundred rejected authors a year, and one who means it. Postcards, unsigned, in green ink, ever since the
      autumn. The last came on Monday. It said, you will not live to see chapter ten. He wouldn't let me show the
      police. He kept them in his hat.
    note: >-
      Fujita says Yamanaka had been getting threatening postcards in green ink, and the last said he would not live
      to see chapter ten.
  editor_on_inheritance:
    when: ask editor about inheritance
    say: >-
      Twenty million. He told me years ago, in place of a rise. I'm paid two thirds of what the men get, and I have
      expenses. That letter holds the only copy of the new will. He was clear on that.
    note: >-
      Fujita was promised twenty million yen in place of fair pay, and says the letter held the new will's only
      copy.
    aloud: [how much leave, how much inherit, how much left you]
  editor_on_prize:
    when: ask editor about prize
    say: >-
      I counted the votes. Sometimes I counted them before they were cast. He'd be called brave for confessing.
      I would never work again.
    note: Fujita falsified the votes for the prize, and exposure would end her career.
  editor_on_poet:
    when: ask editor about poet
    free: true
    say: >-
      I found Satoshi's poems on the back of a bar bill. We were going to be married. He died seven years
      ago this month, with that unsigned review in his pocket, and there was something I hadn't told him yet.
      Mr Yamanaka wrote it. He says he was envious.
    note: >-
      Fujita was engaged to Satoshi, who died seven years ago, after Yamanaka's unsigned review, before she
      could tell him her news.
  editor_on_tape:
    when: show recorder to editor
    needs: tape_played
    too_soon: You haven't played it yet. I don't comment on a text that neither of us has read.
    versions:
      editor_hour_hers:
        in: [A, E]
        finds: message
        say: >-
          Midnight. Then I can be checked. That telephone message of his is the reference, and I never thought I'd
          be glad he wrote it down. He stops in the middle of a chapter, Doctor. He never did that. I keep waiting
          to type the rest.
        note: Fujita says the telephone message can account for her at midnight.
        time: "00:00"
      editor_hour_other:
        in: [B, C]
        say: >-
          One o'clock. I didn't know it picked up the clock. I was down here with my proofs, and I have no reference
          for that. I keep waiting to type the rest.
        note: Fujita says she was alone in the bookshop at one, the hour on the tape, and has no witness.
        time: "01:00"
        where: {editor: the bookshop}
      editor_hour_two:
        in: [D, F]
        say: >-
          Two o'clock. I didn't know it picked up the clock. I was down here with my proofs, and I have no reference
          for that. I keep waiting to type the rest.
        note: Fujita says she was alone in the bookshop at two, the hour on the tape, and has no witness.
        time: "02:00"
        where: {editor: the bookshop}
  editor_father:
    when:
      - show novelist_on_child to editor
      - ask editor about father
      - ask editor about poet
      - show editor_on_poet to editor
    needs: [editor_salesman, novelist_on_child or editor_on_poet]
    breaks: editor_salesman
    finds: poet
    aloud: [Satoshi father, Satoshi's child, Satoshi's daughter, poet father, Satoshi Yuki, Satoshi dad, no
      salesman, real father, really father, dates, seven years]
    label: Fujita's confession about Satoshi
    say: >-
      Second correction. There's no salesman. I got the pumps from a catalogue. Yuki is Satoshi's, and he died
      without knowing. So at nine tonight I learned who took my daughter's father, and I'd been typing his letters
      for seven years. You see why I preferred Osaka. It reads like a motive.
    note: >-
      Fujita admits that Yuki's father was Satoshi, the poet whom Yamanaka destroyed, and that she lied because it
      gives her a motive.

answers:
  editor:
    did_you_do_it: I did not kill him. You can have that in writing, and I'll initial it.
    why_lie:
      - I've told you what's relevant. The rest is private, and private isn't the same as guilty.
      - after: editor_denies
        say: I've queried your evidence. That isn't lying, it's editing. Find a second source.
      - after: editor_admits
        say: >-
          Because the firm dismisses mothers, and I am all Yuki has. Admit the call and I admit her. I've been
          saying I have nobody for six years. It comes out by itself.
      - after: editor_father
        say: >-
          The first lie kept my job. The second kept Satoshi out of your notebook. There isn't a third. I haven't
          the stamina.
    whom_suspect:
      - >-
        I can't make either of them fit. They both had the stairs, and I didn't, but that's a floor plan, not an
        accusation. I like them both.
      - after: hoist
        say: >-
          I won't pick one. All three of us knew that room wasn't sealed, and all three of us had a bad evening. I'd
          check each of us against the clock.
    about_you: >-
      Editor, fifteen years, all of them under Mr Yamanaka. Thirty-eight, never married, and no family on the firm's
      records. I rent two rooms in Nakano, and work down here on deadline nights.
    small_talk: >-
      Cold, since you ask. There's no heating down here, because of the books. I have my coat on and I'd rather keep
      working. If I stop, I'll have to think about him.
    last_saw: >-
      I said good night at ten, in the bar, and came down to be shut in. He was in his chair, well, cheerful and not
      in the least frightened. He told me page two hundred had a misprint.
    what_gain:
      - >-
        I get the sack, probably. As for who gets his property, he had
        something to say about that this evening. I didn't enjoy it.
      - after: inheritance
        say: >-
          A legacy, if the new will goes astray. My job, if the newspaper's letter does. So do the others. I've done
          the sum, and I didn't enjoy it.
    discovery: >-
      Mr Hasegawa found him, and I only heard it. Knocking, then three crashes, at twenty to three. I came to the
      grille and shouted up. It was some time before anyone thought to tell me.
    visitors: >-
      Four of us all evening, and then you. The bookseller went home at ten. Mr Yamanaka had no appointment, and I
      keep his diary. I can't see the bar door from here.
    family:
      - >-
        He was a widower, with no children. As for me, the firm's records say single, no dependants. I typed them.
      - after: editor_admits
        say: >-
          He was a widower, with no children. I have Yuki, who is six. A neighbour has her when I work late. That's
          the whole family.
    love: >-
      Never with Mr Yamanaka. I admired him, and some days I couldn't stand him. There was somebody for me once, years
      ago, and there has been nobody since.
    finances:
      - >-
        He was rich, and I'm on a salary, a small one. I don't owe anybody. Who gets his money is a thing he went
        into himself, this evening.
      - after: inheritance
        say: >-
          He was rich, and I'm on a small salary. I don't owe anybody, but there's nothing over. You've heard what
          he meant to do with his.
    health: >-
      Underweight, bad hands, slept about three hours a night. He wouldn't see a doctor, present company included.
      Nothing that was going to kill him this winter.
    habits: >-
      He read here after closing, once or twice a week, with the door bolted so that nobody could be nice to him.
      Straight through until morning. He wasn't frightened tonight. If anything, he was cheerful.
    foul_play: >-
      Not suicide. He'd never have left a manuscript unfinished. Accident I can't rule out from down here, and I
      can't supply a weapon. I'd want it properly checked.
    bookshop: >-
      I've been in this shop since ten, when the bookseller chained me in and went home with the key. Forty thousand
      books, one desk, one telephone, a walled yard, no heating. He's back at seven.
    firm: >-
      The firm's sound. Thirty staff, and he decided everything, so I suppose his wife's cousin will sell it. My
      deadline is nine this morning, four hundred pages on canals.
    grille: >-
      Chained at ten, by the bookseller, who has the only key and stamps the seal himself. It's genuine, and it's
      whole. Nobody has been through, in either direction.
    plaster: It's real. I've had to sign her letters all week. She dictates the rude ones twice.
    batteries:
      - >-
        None down here. The desk lamp is screwed to the desk. One hand and throat sweets? I could name that author
        from the style.
      - after: novelist_admits
        say: She borrows my pens the same way. At least you got yours back.
    tofu_maker: Starts at one, sings at three. Flat. It's how I tell the time.
    window:
      - >-
        It has a label saying it's fixed. I typed the label. Beyond that it's Mr Hasegawa's window, and his licence,
        and I promised not to discuss it.
      - after: owner_window
        say: >-
          It slides. All three of us knew. The ladder outside starts in the shop's yard, and ends at the top
          floor. I'd like both ends noted.
    calendar:
      - >-
        Eleven years out of date. I once offered him a new one, and he went white. There's another down here, the
        same year. You'd have to ask him why.
      - after: hoist
        say: >-
          It hides the hatch. I told him a current one would draw less attention, but they don't make them that size
          any more.
    kitchen: >-
      A sink, a sparrow and a bin of rice. I go in for hot water. Anything else in there is Mr Hasegawa's business.
    lantern: >-
      Red paper, red bulb. I once corrected a whole novel up there in red ink, and couldn't see a word I'd written.
      Never check anything by it.
    counter: >-
      Nine stools, and mine is the one by the draught. He used the far end as his desk. I haven't seen it since ten.
    torch: >-
      Mr Hasegawa's, for earthquakes. It's the only white light upstairs. Everything you saw by the lantern needs a
      second reading.
    coat_rack: >-
      His is the good one, and hers is the one with the fox. Mine's on my back. There's no heating down here.
    postcards:
      - >-
        Green ink, capitals, no misprints. That last narrows the field. The newest was badly written, as if with the
        wrong hand.
      - after: novelist_postcards
        say: Tachibana sensei. Of course. They were much too well punctuated.
