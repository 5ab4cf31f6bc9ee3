roles:
  singer:
    name: Nadia Lazar
    role: the singer
    pronoun: she
    called: [Nadia, the diva]
    intro: Lazar sang at the Blue Cellar until the night it burned, and has come away in her stage dress.
    sheet:
      - >-
        For twelve years, people came to the Blue Cellar to hear you and to feel brave. They stayed late, and talked.
        You are warm, quick and funny, and you touch people's sleeves. Call everyone "my heart". When you are
        frightened, hum. You left behind a flat, a cat and eleven pairs of shoes, and it is the cat that you cannot
        think about.
      - >-
        Every Monday you told Colonel Grau what they had said. In his files you are Swallow. It began as the price of
        your mother's hospital bed, and when she died he saw no reason to stop. You tried to give him only small
        things. One small thing was that Novak's brother had bought a new suitcase. They took him at the station.
      - >-
        Grau paid in presents that you dared not refuse. The worst was a silver dinner service, with the initials of a
        family you had known. You could not eat from it, sell it or leave it, so you brought it along. Tonight he told
        you that there would be Mondays in the new country too. You said that you would see him dead.
      - >-
        Novak has sworn to find Swallow, and keeps bringing you blankets. Petrovsky is a great man, who flinches when
        anyone says so. Doctor Keller looks at you as if she could see where it hurts. All these people lived under
        Grau, or off him. Ask each of them what he knew.
    if_innocent:
      - >-
        You did not kill him. At nine you were in his cabin, quarrelling. He paid you anyway, and you took it. At ten
        you shut yourself in the linen room to count it, and sang The Plum Tree, which has been banned for twenty
        years. Admit to the song, but not the money. At eleven you were lying down. At half past, you found an
        unsigned note under your door, warning that your luggage would be searched.
      - >-
        You obeyed it. As the midnight bell rang, you tipped the whole chest of silver out of a promenade window. Then
        the alarm went. You were out of bed, with a heavy load, at the very moment of the murder, and to explain it is
        to be asked who gave you the silver. For now, say that you were in bed.
    acts:
      luggage: >-
        You snatched for your file, and came up with a letter to Petrovsky. He would give a great deal for it. Novak
        got something with a bird drawn on it. Get it from him before he understands it, and do not seem to care.
      weights: >-
        Your new card is your confession about the silver, with its weight. It is odd that the log has no separate
        line for it. Did anyone else have a Friend last night? You can show a card to one person without putting it on
        the record.
      landfall: >-
        You helped to move his coat, and your arms still ache. You have also remembered a voice in the ceiling. It
        could save the one man who must never learn who you are, but your card also tells him that Grau paid you. What
        you ask for it is your own affair. And the rest of those files would be better burned.
    goals:
      - {goal: Keep your own card about the silver unrevealed., keep: silver, points: 2}
      - {goal: Have the Swallow file at the end., hold: swallow_file, points: 3, round: luggage}
      - {goal: Have the passage to New York at the end., hold: passage, points: 2, round: luggage}
      - {goal: Get Keller's own card about what she carried revealed., expose: registers, round: weights}
      - {goal: Keep your own card about the voice in the ceiling unrevealed., keep: saint, points: 2, round: landfall}
      - {goal: Work out when the Colonel left the ship., answer: hour, points: 2, round: landfall}

  doctor:
    name: Irma Keller
    role: the doctor
    pronoun: she
    called: [Doctor Keller, Irma]
    intro: Keller ran a free clinic by the river for thirty years, and has already told two of you to sit down.
    sheet:
      - >-
        You delivered half the river district, and were seldom paid. You are dry, calm and very tired, and you cannot
        see a person without wondering what would do them good. Ask people how they sleep. Never raise your voice. You
        left behind a full waiting room, with the key in the door.
      - >-
        The clinic stayed open because on Fridays you went to Grau's prison and signed the death register. You signed
        it blank, a page at a time, and his clerks wrote "pneumonia" above your name. One Friday you turned back a
        page and found your son, Pauli. You have never learned where he lies. You stole the registers and brought them
        aboard, though they would damn you.
      - >-
        Since Pauli you have not slept without morphine. Two ampoules in your bag are empty, with no patient written
        down. You took them yourself, on the two nights before you sailed, and gave none to Grau. If the bag is
        searched, own up. A small shame makes you easier to believe.
      - >-
        At dinner Grau asked whether you still had such a nice clear signature. He said that he would be needing a
        doctor in the new country.
      - >-
        Lazar is too bright. Petrovsky has no ink on his fingers. Novak has a dead brother, a temper and the run of
        the keel. You are fond of all three.
    acts:
      luggage: >-
        You came up with a blank landing permit, and Novak has no papers. Petrovsky has a plan of the prison yard, and
        Pauli is on it somewhere. Give your evening calmly. The mail lamp really was green, and the keel may prove it.
      weights: >-
        If the others start confessing, confess with them. You had a note too. Should midnight fall apart, point to
        eleven, when Novak was alone with a hundred kilos of ballast. Or let them think of a lighter man, plus one
        person's luggage.
      landfall: >-
        A cold thought: can the mail be seen from the promenade at all? If you claimed the lamp and are caught out,
        say that you heard the colour from the crew, and were really in your cabin with the morphine, and ashamed.
        Better still, confess it before you are asked. The others may now speak for one another at ten, but each must
        own to something ugly, so ask what else they were doing. If Lazar heard a thump and an oath overhead, produce
        the air pipe. That was Novak, at the hatch, and the thump was the Colonel. Anyone can repeat at dawn what was
        said at half past two. Besides, Grau was seen at eleven. As for his files, a wound should be aired.
    goals:
      - {goal: Keep your own card about the registers unrevealed., keep: registers, points: 2}
      - {goal: Have the plan of the prison yard at the end., hold: yard, points: 3, round: luggage}
      - {goal: Have the wireless message at the end., hold: telegram, points: 2, round: luggage}
      - {goal: Get Novak's own card about what he carried revealed., expose: crate, round: weights}
      - {goal: Get somebody to admit that they feel better for confessing., points: 2, round: landfall}

  rigger:
    name: Bruno Novak
    role: the rigger
    pronoun: he
    called: [Bruno, the crewman]
    intro: Novak patches the gas cells and lets go the ballast, and has not taken his eyes off the Colonel since boarding.
    sheet:
      - >-
        You know every wire in the Halcyon, and you trust her more than anything that talks. Use short sentences. Look
        at your hands. If anybody is vague about the ship, put them right: she is so finely balanced that nothing can
        leave her without the needle on the bridge showing it. You left behind your mother, who would not come because
        of the hens.
      - >-
        Three years ago your brother Jan bought a suitcase. He told nobody but a few friends at the Blue Cellar, and
        Grau's men were waiting at the station. You got the suitcase back. All you have ever learned is that the
        informer was called Swallow.
      - >-
        You have been saving up for Grau ever since, a stick at a time, from a cousin at the quarry. Then the Marshal
        fell, the ship was ordered out, and you could not leave a crate of dynamite under your mother's bed. So you
        had it weighed in as tools. You put it aboard a hydrogen ship, full of refugees. You feel sick whenever you
        think of it. You have no papers, either, and the Free Port will not let you land.
      - >-
        Lazar sang at Jan's last birthday, and you would do anything for her. You know Petrovsky's poems by heart, and
        want to hear about the new book. Doctor Keller set your arm once, for nothing. Find out who else had cause to
        hate Grau, because they will all think of you first.
    if_innocent:
      - >-
        You did not kill him. Somebody has robbed you of that. At nine and at eleven you let go ballast, alone. At ten
        you were in the crawlway, making for Grau's ceiling with a noose. You hit your thumb, and called on Saint
        Ludmila. Something that you glimpsed in the galley took the heart out of you, and you turned back. Admit to
        the thumb, and no more. At half past eleven there was an unsigned note in your hammock, warning that your
        luggage would be searched.
      - >-
        You obeyed it. At the midnight bell you cranked open the keel hatch, in the dark, and pushed the crate out.
        You saw nobody. So you were on the very spot, at the very moment, and the truth would hang you. For now, say
        that you were in your hammock.
    acts:
      luggage: >-
        You have Swallow's file. There is no name in it, so you must think, or search. Watch who wants it. Doctor
        Keller picked up something with the Free Port's seal, and without that you will never leave this ship.
      weights: >-
        Your new card is your confession about the crate, with its weight. The needle must have felt it go, yet the
        log has only one line for midnight. That bothers you. You can show a card to one person without putting it on
        the record.
      landfall: >-
        You helped to move his coat, and you know steel when you lift it. Your card about the galley could clear
        whoever was in it, and if he owns up it proves where you were. It also tells them about the noose. You want
        Grau's files published, every name. And the needle does not lie. Make them go through the log with you until
        every line comes out right.
    goals:
      - {goal: Keep your own card about the crate unrevealed., keep: crate, points: 2}
      - {goal: Have the landing permit at the end., hold: permit, points: 3, round: luggage}
      - {goal: Name Swallow aloud before the vote and be right., points: 2, round: luggage}
      - {goal: Get Petrovsky's own card about what he carried revealed., expose: novel, round: weights}
      - {goal: Keep your own card about the noise from the galley unrevealed., keep: spoons, points: 2, round: landfall}
      - {goal: Work out when the Colonel left the ship., answer: hour, points: 2, round: landfall}

  poet:
    name: Emil Petrovsky
    role: the poet
    pronoun: he
    called: [Emil, the writer]
    intro: Petrovsky spent six years in Grau's prison, and the whole world is waiting for his book about it.
    sheet:
      - >-
        You are the conscience of the nation. It says so in the foreign papers. Be courtly, rueful and a little grand.
        Begin quotations from yourself, and let other people finish them. You still hide bread in your pockets, and
        hope that nobody has noticed. You left behind four thousand books, and a kitchen that you have not been able
        to sit in since you came home.
      - >-
        Since your release you have been writing The Long Winter, in nine volumes. Students have gone to jail rather
        than say where it was hidden. A foreign publisher has paid for it twice. It came aboard in a sealed trunk, and
        people took off their hats. Every page is blank. You have sat down to it each morning for five years, and
        nothing has come.
      - >-
        Grau knew, because he had the trunk opened once a month. He said it was the best thing he had ever done. At
        dinner he promised to tell the reporters at the mooring mast. He also mentioned that your wife Marta wrote to
        you before she died, while you were in the cells, and that he had always admired the letter.
      - >-
        Young Novak worships you, which is unbearable. Lazar never lacked for coal or stockings, and you have
        sometimes wondered why. Doctor Keller has a face that you feel you have seen before, at the end of a corridor,
        on a Friday. You were good at noticing things once. Ask questions.
    if_innocent:
      - >-
        You did not kill him. At nine you were still at table. At ten you crept into the dark galley to eat from the
        slop pail, as you have every night since prison, and brought down a whole tray of spoons. Admit to the spoons,
        but never the pail. At eleven you were walking the corridor, alone. At half past, you found an unsigned note
        under your door, warning that your luggage would be searched.
      - >-
        You obeyed it. At the midnight bell you emptied The Long Winter down the galley chute, and for one minute you
        were happy. A lost masterpiece is still a masterpiece. Then the alarm went. Half the ship must have heard you
        dragging something heavy. For now, say that you were in your cabin, writing.
    acts:
      luggage: >-
        You came up with a plan of the prison yard, and Doctor Keller went white when she saw it. Lazar has an
        envelope in Marta's handwriting. You would give anything for it, but it would be wiser not to say so.
      weights: >-
        Your new card is your confession about the book. Even nothing weighs something, it seems, and the log has no
        separate line for it. You also picked up a form to scribble on. You can show a card to one person without
        putting it on the record.
      landfall: >-
        You have remembered a song, coming through a wall. It may save somebody, but your card also tells of the slop
        pail, and that is what the papers would print. You would gladly see Grau's files burned. And a sentence has
        arrived in your head, the first for five years. It is about this ship. Say it aloud before you land.
    goals:
      - {goal: Keep your own card about the book unrevealed., keep: novel, points: 2}
      - {goal: Have Marta's letter at the end., hold: letter, points: 3, round: luggage}
      - {goal: Get Novak's card of the Swallow file revealed., expose: swallow_file, points: 2, round: luggage}
      - {goal: Get Lazar's own card about what she carried revealed., expose: silver, round: weights}
      - {goal: Keep your own card about the song through the wall unrevealed., keep: song, points: 2, round: landfall}
      - {goal: Work out when the Colonel left the ship., answer: hour, points: 2, round: landfall}

  countess:
    optional: true
    name: Sofia Montebello
    role: the countess
    pronoun: she
    called: [Countess Montebello, Sofia]
    intro: Countess Montebello owned eleven villages until Tuesday, and never removes her gloves.
    sheet:
      - >-
        You are the last of a very old family. Be languid, and surprised by prices. Now and then forget yourself,
        stack the cups, and have to pretend that it is a game. If asked what you left behind, say the peacocks. In
        truth it was an iron bed under the roof, and a sister who does not know that you are alive.
      - >-
        Your name is Anka, and you were her maid for nineteen years. The Countess died on Tuesday, in the back of a
        cart, on the road to the airfield. She was not a kind woman, but she told you to take the hat. You took the
        passport and the pearls as well. The gloves hide your hands. Her photograph is a poor likeness, and will not
        get past a careful officer, so you need papers of your own.
      - >-
        Grau had danced with the real Countess. At dinner he kissed your glove and murmured, "How well you look,
        Anka." He wanted the pearls by morning, or he would say that you had murdered her for them. You took a steak
        knife from the table, and carried it about all evening. Then you lost your nerve and pushed it into a fern.
      - >-
        Nobody notices as much as a servant. Lazar's furs are better than a cellar singer could buy. Petrovsky steals
        rolls. Doctor Keller has been crying, and not lately: for years. Mister Whitlock, the American, greeted the
        Colonel like a customer. Let these things fall, one at a time, as if they bored you.
    if_innocent:
      - >-
        You did not kill him. You cannot sleep unless you have worked, so from half past nine until half past ten you
        sat in the boot cupboard with Finch, the steward, and cleaned every shoe on the ship. It was the happiest hour
        of your week. You promised not to repeat what he told you, and he promised the same.
      - >-
        From then on you were alone. At midnight you were wandering about with the knife, and saw Lazar on the
        promenade. Nobody can speak for you at that hour, so give them somebody else to look at.
    acts:
      luggage: >-
        The pearls are all you have, and you can spend them only once. Doctor Keller has picked up a blank landing
        permit. Novak wants it as badly as you do. Finch has the Colonel's bank key, which would do nicely for your
        old age.
      weights: >-
        Your card about the boot cupboard would speak for Finch, and finish the Countess. His would speak for you. It
        would be best if he went first. You have heard that some passengers had notes last night. Why did you have
        none?
      landfall: >-
        You have packed trunks for nineteen years, and you know that small things add up. Make them do the sum. Then
        decide which name you will give at the foot of the steps.
    goals:
      - {goal: Keep your own card about being the maid unrevealed., keep: anka, points: 2}
      - {goal: Have the landing permit at the end., hold: permit, points: 3, round: luggage}
      - {goal: Have the bank key at the end., hold: bank_key, points: 2, round: luggage}
      - {goal: Get Finch's own card about his secret revealed., expose: tips, points: 2, round: weights}
      - {goal: Do not be convicted., escape: true}
      - {goal: Work out when the Colonel left the ship., answer: hour, points: 2, round: landfall}

  steward:
    optional: true
    name: Felix Finch
    role: the steward
    pronoun: he
    called: [Felix, the waiter]
    intro: Finch has made two hundred crossings without spilling anything, and weighed you all at the steps.
    sheet:
      - >-
        You believe that there is no catastrophe which cannot be improved by a hot towel. Be silky, attentive and
        impossible to shock. Keep people's glasses full. Refer to the murder as "the inconvenience". You left nothing
        behind, having always lived in a cabin six feet by four, and tonight that strikes you for the first time as
        sad.
      - >-
        You work the scales, and you have a key to every trunk. For eight years you looked inside, and sold Grau a
        list: whose it was, what it held, what it weighed. You told yourself that it was a kind of tipping. Some of
        those passengers were met when they came home. Yesterday he had a copy of the weigh book from you as usual,
        though in the rush you opened nothing. He seemed to know what was in them already. He put it in his waistcoat.
      - >-
        At dinner he said that he would be buying his welcome in the Free Port with the names of his little helpers,
        and that yours came first. You stirred six sleeping powders into his bedtime milk, and stood looking at it.
        You are not sure, even now, whether you meant to carry it in.
      - >-
        You want a small hotel, a long way from the sky, and you need capital. Novak frightens you. Lazar knew the way
        to the Colonel's cabin without asking. Miss Dimitri, in the wireless room, has been sending a great deal for a
        ship that is meant to be silent.
    if_innocent:
      - >-
        You did not kill him. From half past nine until half past ten you were in the boot cupboard with the Countess,
        who cleans a shoe like a professional, and is one. She is the late Countess's maid. You told her about the
        lists, and each of you swore to say nothing.
      - >-
        At eleven you took the milk to his door. He was sitting behind the glass, in his coat and hat, quite still.
        You knocked, he ignored you, and you thanked God and took it away. At midnight you were alone in the pantry,
        and heard something heavy being dragged past.
    acts:
      luggage: >-
        You palmed the key to the Colonel's bank box. You would never dare to use it, but others would. The Countess
        has pearls, which ask for no signature. Miss Dimitri has a list of the living, and you need to know who is on
        it.
      weights: >-
        Your card about the boot cupboard would speak for the Countess, and ruin you. Hers would speak for you. And a
        thought: whoever killed him could have taken your list from his waistcoat. What use is a list of weights?
      landfall: >-
        You weighed him yourself, and he would not take off his coat. You have been taking coats for twenty years, and
        he never once let you have that one. Ask whoever has lifted it. His files, of course, would be best burned.
    goals:
      - {goal: Keep your own card about selling the weigh book unrevealed., keep: tips, points: 2}
      - {goal: Have the pearls at the end., hold: pearls, points: 3, round: luggage}
      - {goal: Have the wireless message at the end., hold: telegram, points: 2, round: luggage}
      - {goal: Get the Countess's own card about her secret revealed., expose: anka, points: 2, round: weights}
      - {goal: Work out when the Colonel left the ship., answer: hour, points: 2, round: landfall}

  wireless:
    optional: true
    name: Yola Dimitri
    role: the wireless operator
    pronoun: she
    called: [Yola, the radio operator, Sparks]
    intro: Dimitri is twenty-two, takes thirty words a minute, and was the last person to hear the capital sign off.
    sheet:
      - >-
        You talk fast, interrupt, and tap on things. You believe in justice as only someone can who has not yet had to
        arrange any. Call the others "citizen". Ask the rude question that everybody is walking round. You left behind
        a bicycle, chained to the airfield fence, and you still have the key round your neck.
      - >-
        When you were nine, Grau came to your school and asked the children what their parents said at supper. You put
        your hand up. You got a sugar mouse, and your father got fifteen years. You joined the underground as soon as
        they would have you, and you have never told them why.
      - >-
        When you saw who was coming up the steps, you broke wireless silence and gave the ship's course to a rebel
        gunboat. You wanted him forced down and tried. It was only afterwards that you thought about what a shell does
        to hydrogen. The gunboat has been hunting you all night, which is why the ship is showing so little light.
        Grau could read Morse through a wall. At dinner he tapped your own message back to you, on a glass, and
        smiled.
      - >-
        You do not believe that anybody over thirty has clean hands. How did Doctor Keller keep her clinic open? Who
        paid for Lazar's furs? Why has nobody read a line of Petrovsky's book? The Countess holds a cup like someone
        who expects to wash it. You mean to have it all out in the open, except your own part.
    if_innocent:
      - >-
        You did not kill him. You wanted him in a dock. From a quarter to ten until a quarter past you were in the
        wireless room with Whitlock, the American. He came to send a private cable, and caught you answering the
        gunboat. You read his cable, so each of you can sink the other.
      - >-
        At midnight you had left your post, and were outside the Colonel's door, working up the courage to arrest him.
        His shape never stirred. You were still there when the ship leapt, and you ran. You cannot make sense of that,
        and it puts you horribly close to him.
    acts:
      luggage: >-
        A message has come in, naming the prisoners found alive. Your father is among them. You have it by heart, so
        you can afford to trade the paper. He always talked of New York, and Whitlock has a passage for two.
      weights: >-
        Your card about the gunboat would speak for Whitlock, and turn the ship against you. His would speak for you.
        The lighthouse has also signed for the mail. It is only routine, but you like figures to agree.
      landfall: >-
        There will be no trial now, unless this is it. See that it is a fair one. Do not let them convict anybody
        until they can say at which bell he went, and how they know. Then have his files published.
    goals:
      - {goal: Keep your own card about the gunboat unrevealed., keep: gunboat, points: 2}
      - {goal: Have the passage to New York at the end., hold: passage, points: 3, round: luggage}
      - {goal: Get Novak's card of the Swallow file revealed., expose: swallow_file, round: luggage}
      - {goal: Get Whitlock's own card about his secret revealed., expose: cable, points: 2, round: weights}
      - {goal: Work out when the Colonel left the ship., answer: hour, points: 2, round: landfall}

  salesman:
    optional: true
    name: Chester Whitlock
    role: the salesman
    pronoun: he
    called: [Chester, the American]
    intro: Whitlock, of Toledo, Ohio, says that he travels in farm equipment, and that he never follows politics.
    sheet:
      - >-
        You like everybody, and you need them to like you. Shake hands. Use first names. Show the photograph of your
        girls. When a silence falls, say what a beautiful country it was, and how you always found the people so
        quiet. All you left behind was a good set of golf clubs, and you have just enough sense to be ashamed of
        minding.
      - >-
        It is not farm equipment. For nine years you have supplied Grau's prisons with locks, leg irons and wire. You
        never went past the front office, and you took care not to wonder. You also got him a few personal items, made
        to measure, for he was terrified of being shot. He swore you to secrecy about those, and the habit is hard to
        break.
      - >-
        He never paid for the last three years. You covered it out of the firm's pension fund, and the auditors come
        in May. At dinner you begged him. He said that his money was in a bank box in the Free Port, and that you
        could have it over his dead body. You said, rather loudly, that that suited you fine.
      - >-
        Some of these people have worn your goods. Petrovsky has the marks on his wrists, and you cannot stop looking
        at them. You think you once held a door for Doctor Keller, somewhere you would both rather forget. Finch, the
        steward, was slipping the Colonel papers at the steps. If the talk turns to you, sell them somebody else.
    if_innocent:
      - >-
        You did not kill him. Dead men are terrible payers. From a quarter to ten until a quarter past you were in the
        wireless room, cabling your partner to burn the order books. You caught Miss Dimitri signalling to a rebel
        gunboat, and she read your cable, so you have agreed to be friends.
      - >-
        At midnight you were alone at the top of the keel ladder, with a flask, thinking about the pension fund and
        the long drop. You saw Novak climb up past you, as grey as ash. You would rather not say why you were there.
    acts:
      luggage: >-
        Finch has palmed the Colonel's bank key, and that is your money. The Countess's pearls would cover some of it.
        You have one thing to sell: a passage to New York for two, with the firm's guarantee. Get an auction going.
      weights: >-
        Your card about the cable would speak for Miss Dimitri, and tell everyone what you sell. Hers would speak for
        you. Somebody should take a good look at that coat. You could tell them why, if they asked nicely.
      landfall: >-
        You have the figures for the coat, and for once your catalogue might do some good. There is also something
        that you ought to say to Petrovsky before you land, and it is not a sales talk.
    goals:
      - {goal: Keep your own card about what you really sell unrevealed., keep: cable, points: 2}
      - {goal: Have the bank key at the end., hold: bank_key, points: 3, round: luggage}
      - {goal: Have the pearls at the end., hold: pearls, points: 2, round: luggage}
      - {goal: Get Dimitri's own card about her secret revealed., expose: gunboat, points: 2, round: weights}
      - {goal: Get Petrovsky to shake your hand once he knows your trade., round: landfall}
      - {goal: Work out when the Colonel left the ship., answer: hour, points: 2, round: landfall}
