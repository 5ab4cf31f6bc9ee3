# The plan. The way in clears one suspect and the hour on the tape clears another.
#
#   variant  culprit   way in  hour      method     motive
#   A        owner     window  midnight  smothering scandal
#   B        owner     door    one       poison     money
#   C        editor    hoist   one       smothering revenge
#   D        editor    window  two       blow       money
#   E        novelist  hoist   midnight  poison     scandal
#   F        novelist  door    two       blow       revenge
#
# The owner cannot fit the hoist, the novelist cannot climb the ladder, the editor cannot reach the stairs.
# Each lie hides a true alibi: the editor's for midnight, the novelist's for one, the owner's for two.
# The fumes and the jealousy are never true.

format: 1
id: lantern-room
title: The Lantern Room
called:
  [lantern, the Tokyo one, the Japanese one, the bar one, Jimbocho, the publisher, the bolted room, the locked room]
blurb: On a night of snow in Tokyo, a publisher dies in a members' bar with the door bolted from within.
featured: true
minutes: 30
questions: 8

briefing:
  - say: >-
      Daigo Yamanaka, publisher, has died in the one room in Tokyo where nobody could reach him. The Lantern
      Room is a members' bar above a second-hand bookshop in Jimbocho. At eleven he bolted himself in to
      read. At twenty to three the owner broke down the door. You are a retired police doctor from across
      the lane. Snow has shut the city, and the police cannot come until six.
    note: >-
      Publisher Daigo Yamanaka was found dead at twenty to three, bolted inside a Tokyo bar, and snow keeps
      the police away until six.
  - say: >-
      Three people are snowed in. Kenji Hasegawa, the owner, a huge and gentle man, says he was asleep on the
      top floor. Emiko Tachibana, the novelist, tiny, her arm in plaster, says she was asleep in the spare
      room beside his. Naomi Fujita, the editor, is shut in the bookshop below with a deadline. She says she
      spoke to nobody all night.
    note: >-
      The owner, Kenji Hasegawa, and the novelist, Emiko Tachibana, claim they slept upstairs, while the
      editor, Naomi Fujita, shut in the bookshop, claims she spoke to nobody.
  - say: >-
      One red paper lantern lights the room. The body sits in an armchair at the end of the counter, with a
      glass, and his own bottle of shochu from behind the bar. A heater has burned itself out. The window is
      shut. The bolt hangs from the broken door. Beyond lie the coat rack, a little kitchen, and the
      stairwell.
    note: >-
      In plain view are the body, his glass, his bottle of shochu, the bolt, the window, a heater and the
      lantern.
  - say: >-
      You believe none of the three. Look about before you speak, for they will bear only eight questions
      between them, and a story gives way sooner to something you can hold up. You want to know what killed
      him, and what he said this evening that left them so pale. Above all, if he had a visitor, by what way,
      and at what hour?
    note: >-
      Search first, test their stories with what you find, and learn what killed him, what he told them, and
      how and when a visitor came.

victim:
  name: Daigo Yamanaka
  pronoun: he
  called: [the publisher, the old man, the deceased, the boss, the president, her employer]

suspects:
  owner:
    name: Kenji Hasegawa
    role: the owner
    pronoun: he
    called:
      [
        bartender,
        barman,
        barkeeper,
        barkeep,
        proprietor,
        landlord,
        bar owner,
        master,
        host,
        manager,
        publican,
        big man,
        Ken,
      ]
    shrugs:
      - Forgive me, Doctor. That is not something we keep.
      - I have stood behind that counter thirty years, and I could not tell you.
      - I am sorry. I would only be guessing, and you would be too polite to say so.
      - I have nothing to offer you there. Are your feet warm enough?
  editor:
    name: Naomi Fujita
    role: the editor
    pronoun: she
    called:
      [
        proofreader,
        copy editor,
        assistant,
        employee,
        young woman,
        younger woman,
        woman in the bookshop,
        woman downstairs,
      ]
    shrugs:
      - I would put a query in the margin there. I don't know.
      - I can't confirm that, and I don't pass what I can't confirm.
      - No. Nothing to add.
      - I have read four hundred pages tonight, Doctor. That wasn't on any of them.
  novelist:
    name: Emiko Tachibana
    role: the novelist
    pronoun: she
    called:
      [
        writer,
        author,
        authoress,
        sensei,
        old woman,
        older woman,
        old lady,
        elderly woman,
        woman in plaster,
        woman with the broken arm,
      ]
    shrugs:
      - I could invent something, but I am told you want the other thing.
      - No idea. How restful it is to say so.
      - I should cut that question, Doctor. It slows the chapter.
      - You have mistaken me for someone who pays attention.

places:
  counter:
    label: the counter
    called: [bar, behind the bar, bar top, countertop, bar counter, shelves, stools, armchair, chair]
  door:
    label: the door
    called: [doorway, entrance, entry, door frame, threshold, broken door, bar door, lectern]
  stairwell:
    label: the stairwell
    called: [stairs, staircase, stairway, steps, landing, hallway, upstairs, downstairs, top floor, street door]
  coat_rack:
    label: the coat rack
    called: [coats, coatrack, coat stand, coat hooks, hat stand, pegs, overcoat, jackets, cloakroom, coat pockets]
  kitchen:
    label: the kitchen
    called: [kitchenette, galley, pantry, back room, alcove, sink, cupboards, calendar, rice bin]

things:
  body:
    label: the body
    in_view: true
    called: [corpse, dead body, remains, cadaver, bruise, forehead, head, face, wound, injury, cause of death]
  glass:
    label: the glass
    in_view: true
    called: [tumbler, cup, drink, dregs, sediment, residue, powder, grit, medicine]
  bottle:
    label: the bottle
    in_view: true
    called:
      [shochu, bottle of shochu, shochu bottle, shochu behind the bar, liquor, spirits, alcohol, booze, sake, flask]
  bolt:
    label: the bolt
    in_view: true
    called:
      [lock, latch, iron bolt, deadbolt, door bolt, door lock, catch on the door, fastening, bolted room, locked room]
  window:
    label: the window
    in_view: true
    called: [windowsill, sill, pane, window frame, screws, ledge, ladder, fire escape, rungs, yard]
  heater:
    label: the heater
    in_view: true
    called: [stove, paraffin heater, kerosene heater, oil stove, gas heater, radiator, paraffin, kerosene, fumes, wick]
  lantern:
    label: the lantern
    in_view: true
    called: [red lantern, paper lantern, lamp, red light, light, lampshade, lighting]
  manuscript:
    label: the manuscript
    at: counter
    called: [novel, pages, draft, typescript, papers, script, chapter nine, chapter, new novel]
  paperweight:
    label: the paperweight
    at: counter
    called: [paper weight, heron, bronze, bronze heron, statue, statuette, ornament, figurine]
  cushion:
    label: the cushion
    at: counter
    called: [pillow, silk cushion, seat cushion, seat pad, zabuton, cushion cover]
  message:
    label: the telephone message
    at: counter
    called:
      [
        phone message,
        message pad,
        note,
        memo,
        slip,
        notepad,
        Yuki,
        child,
        daughter,
        little girl,
        hospital,
        children's ward,
        ward,
        nurse,
        phone call,
      ]
  ledger:
    label: the ledger
    at: door
    called:
      [
        logbook,
        log book,
        log,
        sign-in book,
        sign-in sheet,
        signing-in book,
        guest book,
        guestbook,
        visitors' book,
        members' book,
        register,
        signatures,
        members' list,
      ]
  boots:
    label: the rubber boots
    at: stairwell
    called:
      [
        wet boots,
        wellingtons,
        wellies,
        galoshes,
        shoes,
        footprints,
        tracks,
        time card,
        timecard,
        tofu,
        tofu shop,
        tofu maker,
        soybeans,
      ]
  grille:
    label: the shop grille
    at: stairwell
    called: [grill, gate, lattice, chain, seal, paper seal, bookshop, bookstore, shop, bookseller]
  telegram:
    label: the telegram
    at: coat_rack
    called: [wire, cable, owl, Auntie Owl, radio, radio programme, radio program, radio station, broadcast, agony aunt]
  comb:
    label: the comb
    at: coat_rack
    called: [boxwood comb, hair comb, gift, present, parcel, package, love token, proposal, love affair]
  sparrow:
    label: the sparrow
    at: kitchen
    called: [bird, Java sparrow, finch, canary, cage, birdcage, pet, drawer]
  letters:
    label: the three letters
    called: [letter, envelopes, mail, correspondence, missing letter, torn letter, announcement, meeting]
  torch:
    label: the torch
    called: [flashlight, flash light, electric torch, white light, pocket torch, torchlight]
  hoist:
    label: the hoist
    called: [lift, elevator, dumbwaiter, goods lift, service lift, hatch, shaft, secret passage]
  recorder:
    label: the tape recorder
    called: [tape, cassette, recording, dictaphone, dictation, voice recorder, tape machine, armrest, arm of the chair]

topics:
  snow:
    label: the snow
    in_view: true
    called: [weather, storm, snowstorm, blizzard, cold, trains]
  inheritance:
    label: the inheritance
    called: [new will, old will, last will, the will, legacy, bequest, money, estate, lawyer, debts]
  prize:
    label: the rigged prize
    called: [award, literary prize, Lantern Prize, scandal, bribes, votes, ballots, newspaper, fraud]
  poet:
    label: Satoshi the poet
    called: [Satoshi, young poet, dead poet, poems, poetry, review, unsigned review, the boy]

methods:
  poison:
    label: poison in his bottle
    called:
      [
        poison,
        poisoning,
        poisoned the bottle,
        poisoned his drink,
        poisoned the shochu,
        poisoned the glass,
        bottle,
        shochu,
        drink,
        glass,
        spiked,
        spiked his drink,
        laced,
        drugged,
        doctored,
        dosed,
        overdose,
        toxin,
        toxic,
        venom,
        rat poison,
        arsenic,
        cyanide,
        something in his drink,
        slipped him something,
        tampered with the bottle,
        blue stuff,
        chemical,
        liquor,
      ]
  blow:
    label: a blow to the head
    called:
      [
        blow,
        hit,
        hit him,
        hit him on the head,
        struck,
        bashed,
        bludgeoned,
        clubbed,
        whacked,
        clobbered,
        coshed,
        brained,
        beat,
        battered,
        smashed,
        knocked,
        bonked,
        paperweight,
        paper weight,
        heron,
        bronze,
        statue,
        blunt
        instrument,
        blunt object,
        blunt force,
        head wound,
        head injury,
        skull,
        cracked his skull,
        concussion,
      ]
  smothering:
    label: smothering with the cushion
    called:
      [
        smother,
        smothered him,
        suffocate,
        suffocation,
        suffocated him with the cushion,
        stifled,
        asphyxiated,
        asphyxiation,
        cushion,
        pillow,
        silk cushion,
        zabuton,
        cushion over his face,
        pillow over his face,
        covered his
        face,
        covered his mouth,
        over his nose,
        held him down,
        pressed on his face,
        stopped his breath,
        stopped him
        breathing,
        cut off his air,
        choked,
        muffled,
        snuffed,
      ]
  fumes:
    label: fumes from the heater
    called:
      [
        fumes,
        heater,
        stove,
        gas,
        gassed,
        gassed him,
        gas leak,
        carbon monoxide,
        monoxide,
        carbon monoxide
        poisoning,
        gas poisoning,
        poison gas,
        suffocated by fumes,
        smoke,
        smoke inhalation,
        paraffin,
        kerosene,
        oil stove,
        bad air,
        exhaust,
        vapour,
        vapor,
        ventilation,
        blocked the vent,
        tampered with the heater,
        turned up the wick,
      ]

motives:
  money:
    label: money
    called:
      [
        for the money,
        greed,
        greedy,
        cash,
        yen,
        inheritance,
        inherit,
        legacy,
        bequest,
        his will,
        new will,
        old will,
        changed his will,
        cut out of the will,
        disinherited,
        fortune,
        estate,
        wealth,
        rich,
        profit,
        financial gain,
        financial,
        debt,
        broke,
        bills,
        to get paid,
        lawyer,
        twenty million,
        to save the bar,
      ]
  scandal:
    label: fear of the prize scandal
    called:
      [
        scandal,
        prize,
        rigged prize,
        fixed prize,
        award,
        secret,
        to keep a secret,
        to silence him,
        silence,
        to shut
        him up,
        keep him quiet,
        cover up,
        coverup,
        exposure,
        exposed,
        reputation,
        good name,
        disgrace,
        shame,
        fraud,
        bribes,
        bribery,
        corruption,
        newspaper,
        the press,
        going public,
        blackmail,
        votes,
        ballots,
        to save face,
      ]
  revenge:
    label: revenge for the poet
    called:
      [
        revenge,
        vengeance,
        avenge,
        to avenge Satoshi,
        Satoshi,
        poet,
        dead poet,
        young poet,
        the boy,
        review,
        unsigned review,
        bad review,
        payback,
        pay him back,
        get even,
        get back at him,
        retribution,
        retaliation,
        grudge,
        hatred,
        hate,
        grief,
        resentment,
        justice,
        punish,
        settle a score,
        could not forgive,
        old wrong,
      ]
  jealousy:
    label: jealousy in love
    called:
      [
        jealousy,
        jealous,
        envy,
        love,
        romance,
        romantic,
        passion,
        crime of passion,
        affair,
        love affair,
        love
        triangle,
        lover,
        mistress,
        another woman,
        rival,
        jilted,
        spurned,
        scorned,
        rejected,
        heartbreak,
        broken heart,
        unrequited love,
        comb,
        proposal,
        marriage,
        cheating,
        infidelity,
      ]
