# The first case. The judge died in one of three locked huts and was wheeled to the marquee.
# The keys lost their labels, so the rota always names an innocent. Each innocent left something
# under a floorboard; the killer cleared theirs out, and claims a hut that was somebody else's.
#
#   variant  apples    fortunes  Punch     culprit       method    motive
#   (rota)   vicar     Noakes    Crabtree
#   A        Noakes    Crabtree  vicar     gardener      drowning  false_name
#   B        Noakes    Crabtree  vicar     postmistress  crystal   bigamy
#   C        Noakes    Crabtree  vicar     vicar         sausages  theft
#   D        Crabtree  vicar     Noakes    gardener      sausages  bigamy
#   E        Crabtree  vicar     Noakes    postmistress  drowning  theft
#   F        Crabtree  vicar     Noakes    vicar         crystal   false_name
#
# Every night: the Major lunches early and leaves his diary in the tea tent. Just before one the stewards
# fetch a key each, and Mrs Crabtree glues the diary shut. They are in the huts from one until two.
# At half past one the Major goes round the windows until he finds the steward he wants.
# Each small confession opens one part: Noakes the how, Mrs Crabtree the why, the vicar the who.

format: 1
id: prize-marrow
title: The Prize Marrow
called:
  - the short one
  - the easy one
  - the first case
  - the tutorial
  - the beginner case
  - the quick one
  - the funny one
  - the ten minute one
  - the marrow one
  - the village one
  - the English one
  - the vegetable one
  - the village show
  - the produce show
  - the village fete
  - the village fair
blurb: The head judge of a village produce show lies dead under the winning vegetable, in a short first case that teaches the game.
colour: "#4a8f3c"
minutes: 10
questions: 6

briefing:
  - say: >-
      The head judge of the Nether Dimmock produce show has been found dead under the winning marrow.
      It is the first time he has been seen to give way on anything. Major Thrupp's body lies in the
      marquee, between the tea tent and the sideshows, beneath fourteen stone of vegetable, with one
      shoe missing. The village
      would like it to be an accident. You only came to present the prizes.
    note: >-
      The body of Major Thrupp, head judge of the village produce show, lies under a giant marrow in
      the marquee, between the tea tent and the sideshows, with one shoe missing.
  - say: >-
      He died over lunch, when the field was locked with just three stewards inside. Wilf Noakes, the
      gardener, swears that his marrow is honestly grown. Mrs Crabtree, the postmistress, never pries.
      Mr Lovibond, the vicar, has no interest in who wins. All three have told you this without being
      asked. The constable is coming by bicycle, and it is mostly uphill.
    note: >-
      Only three stewards were there: Noakes the gardener, who swears his marrow is honest, Mrs Crabtree
      the postmistress, who says she never pries, and Lovibond the vicar, who claims not to care who wins.

victim:
  name: Hector Thrupp
  pronoun: he
  called: [the major, Major Thrupp, the judge, the head judge, the chief judge, the deceased]

suspects:
  gardener:
    name: Wilf Noakes
    role: the gardener
    pronoun: he
    called: [Mr Noakes, Wilfred, Nokes, the grower, the marrow grower, the marrow man, the farmer, the countryman]
    shrugs:
      - Couldn't say. I'm mostly looking at the ground.
      - Ar. Well. There's some would know about that, and then there's me.
      - If it don't want watering, I've no opinion.
  postmistress:
    name: Enid Crabtree
    short: Mrs Crabtree
    role: the postmistress
    pronoun: she
    called:
      [
        Miss Crabtree,
        Crab tree,
        the post mistress,
        the post lady,
        the post office lady,
        the postmaster,
        the postwoman,
        the mail lady,
        the jam lady,
      ]
    shrugs:
      - Not at this counter, dear.
      - I have heard nothing about that, and I am rather put out.
      - You could try again on Monday. We open at nine.
  vicar:
    name: Simon Lovibond
    role: the vicar
    pronoun: he
    called:
      [
        Mr Lovibond,
        Reverend Lovibond,
        the reverend,
        the priest,
        the parson,
        the minister,
        the pastor,
        the rector,
        the clergyman,
        the preacher,
        the padre,
      ]
    shrugs:
      - Ah. That is one of the mysteries, I always feel.
      - What a very good question. I shall certainly pray about it.
      - In a very real sense, I have no idea.

places:
  marquee:
    label: the marquee
    called:
      [
        the big tent,
        the main tent,
        the show tent,
        the produce tent,
        the judging tent,
        the marquis,
        the trestle,
        the exhibits,
        the leeks,
        the crates,
        the crime scene,
      ]
  tea_tent:
    label: the tea tent
    called:
      [
        the urn,
        the tea urn,
        the tea room,
        the refreshment tent,
        the refreshments,
        the food tent,
        the small tent,
        the cafe,
        the tea table,
      ]
  sideshows:
    label: the sideshows
    called:
      [
        the side shows,
        the huts,
        which hut,
        what hut,
        his hut,
        her hut,
        your hut,
        the booths,
        the stalls,
        the sheds,
        the cabins,
        the hedges,
      ]

things:
  body:
    label: the body
    called:
      [the corpse, the remains, the cadaver, his legs, his feet, his head, his neck, his sock, his pockets, the wound]
    in_view: true
  marrow:
    label: the marrow
    called:
      [
        the giant marrow,
        the vegetable,
        the squash,
        the zucchini,
        the courgette,
        the pumpkin,
        the gourd,
        the stalk,
        the cork,
        Gladys,
      ]
    in_view: true
  shoe:
    label: the missing shoe
    called: [the other shoe, the lost shoe, the Major's shoe, the brogue, the boot, the footwear]
    in_view: true
  funnel:
    label: the funnel
    called: [the big funnel, the cone, the spout, the nozzle, the sand, the seeds, the marrow seeds]
    at: marquee
  shares:
    label: the share prices
    called:
      [
        the shares,
        the stocks,
        the stock prices,
        the stock market,
        the newspaper,
        the financial pages,
        the corrections,
        the fountain pen,
        the assets,
        finance,
        accent,
      ]
  diary:
    label: the diary
    called:
      [
        the journal,
        the pocket diary,
        the pages,
        the stuck pages,
        the last entry,
        the jam,
        the damson jam,
        the damson,
        the jelly,
      ]
    at: tea_tent
  hymn_book:
    label: the hymn book
    called:
      [
        the hymnal,
        the hymnbook,
        the hymns,
        the him book,
        the prayer book,
        the song book,
        the bible,
        the betting book,
        the bets,
        the odds,
        the gambling,
      ]
    at: tea_tent
  handbag:
    label: the handbag
    called: [the hand bag, the purse, the pocketbook, the stamps, the photograph, the photo, the sailor, Portsmouth]
    at: tea_tent
  keys:
    label: the keys
    called:
      [the hut keys, the key box, the box, the padlock, the padlock key, the key labels, the tags, the watch chain]
    at: tea_tent
  rota:
    label: the rota
    called: [the roster, the rotor, the schedule, the hut list, the list, the duty sheet, the sheet]
    at: sideshows
  tub:
    label: the apple tub
    called:
      [
        the apples,
        the apple bobbing,
        the apple bobbing hut,
        the apple hut,
        the bobbing tub,
        the barrel,
        the water,
        the apple stalk,
      ]
    at: sideshows
  ball:
    label: the crystal ball
    called:
      [
        the crystal,
        the glass ball,
        the orb,
        the fortune telling,
        the fortune teller,
        the fortune telling hut,
        the fortune teller's hut,
        the chip,
      ]
    at: sideshows
  string:
    label: the sausages
    called:
      [
        the string of sausages,
        the cloth sausage,
        the bangers,
        Punch,
        Punch and Judy,
        the Punch and Judy hut,
        the puppets,
        the puppet hut,
      ]
    at: sideshows
  wheelbarrow:
    label: the wheelbarrow
    called: [the barrow, the wheel barrow, the cart, the handcart, the wheel, the track, the rut, the hat, the panama]
    at: sideshows
  floorboards:
    label: the floorboards
    called:
      [
        the floor boards,
        the loose board,
        the boards,
        the floor,
        the hut floors,
        the planks,
        the hiding places,
        the sandbag,
        the sand bag,
        the bag of sand,
        the betting slips,
        the slips,
        the jam labels,
        the shop labels,
      ]

topics:
  rumours:
    label: the rumours
    called: [the rumors, the gossip, the scandal, the secrets, the talk in the village]
    in_view: true
  fund:
    label: the show fund
    called:
      [
        the money,
        the missing money,
        the gate money,
        the theft,
        the thief,
        stealing,
        the takings,
        the accounts,
        the bank,
        the tin,
        the cash tin,
        the money tin,
        who carried the tin,
        who carried the tin last year,
      ]
    in_view: true
  nights:
    label: the three nights a week
    called:
      [
        three nights a week,
        three nights,
        his nights,
        the nights out,
        the evenings,
        where he goes,
        where he goes at night,
        where he goes three nights a week,
        where you go,
        the bus,
        Upper Dimmock,
        Tuesdays,
      ]
  names:
    label: the false name
    called:
      [
        real name,
        your real name,
        name,
        fake name,
        the impostor,
        the imposter,
        the alias,
        identity,
        birth certificate,
        the past,
      ]
    in_view: true
  marriage:
    label: marriage
    called:
      [
        bigamy,
        the bigamist,
        married,
        married twice,
        husband,
        first husband,
        wife,
        wives,
        second wife,
        the wedding,
        spouse,
      ]
    in_view: true

methods:
  squashing:
    label: a falling marrow
    called:
      [
        marrow,
        giant marrow,
        prize marrow,
        vegetable,
        pumpkin,
        zucchini,
        courgette,
        gourd,
        crush,
        squash,
        flatten,
        squish,
        squeeze,
        pin,
        trap,
        topple,
        collapse,
        accident,
        trestle,
        table,
        weight,
        dropped the marrow,
        hit with the marrow,
        fell on him,
        rolled on him,
      ]
  drowning:
    label: drowning in the apple tub
    called:
      [
        drown,
        water,
        apple,
        apple bobbing,
        bobbing,
        bobbing for apples,
        tub,
        barrel,
        bucket,
        basin,
        bath,
        dunk,
        duck,
        submerge,
        immerse,
        plunge,
        underwater,
        under water,
        held under,
        held him under,
        held his head under,
        pushed his head in,
        face down,
        wet,
        soaked,
        pips,
      ]
  crystal:
    label: a blow from the crystal ball
    called:
      [
        crystal ball,
        crystal,
        ball,
        glass,
        glass ball,
        orb,
        globe,
        sphere,
        fortune telling,
        fortune teller,
        bludgeon,
        cosh,
        club,
        brain,
        bonk,
        clobber,
        bash,
        whack,
        blunt object,
        blunt instrument,
        blunt force,
        hit with the ball,
        hit on the head,
        hit over the head,
        struck on the head,
        cracked his skull,
      ]
  sausages:
    label: strangling with Punch's sausages
    called:
      [
        strangle,
        strangulation,
        sausage,
        string of sausages,
        cloth sausages,
        toy sausages,
        bangers,
        hot dogs,
        links,
        Punch and Judy,
        puppet,
        puppet show,
        throttle,
        choke,
        garrotte,
        garrote,
        ligature,
        string,
        cord,
        rope,
        noose,
        neck,
        throat,
        round his neck,
        around his neck,
        wrung his neck,
      ]

motives:
  cheating:
    label: cheating at the show
    called:
      [
        cheat,
        rigging,
        rigged the show,
        fixing,
        fixed the contest,
        competition,
        contest,
        prize,
        first prize,
        cup,
        trophy,
        rosette,
        winning,
        to win,
        disqualified,
        disqualification,
        sand,
        fake marrow,
        hollow marrow,
        jam,
        shop jam,
        betting,
        bets,
        gambling,
        foul play,
      ]
  theft:
    label: theft from the show fund
    called:
      [
        steal,
        stole,
        stolen,
        thief,
        rob,
        robbery,
        embezzle,
        embezzlement,
        money,
        cash,
        fund,
        show fund,
        takings,
        kitty,
        accounts,
        cash box,
        greed,
        pinch,
        nick,
        pilfer,
        skim,
        swindle,
        missing money,
        hand in the till,
        cooking the books,
      ]
  false_name:
    label: a false name
    called:
      [
        fake name,
        assumed name,
        real name,
        wrong name,
        another name,
        changed his name,
        changed her name,
        alias,
        pseudonym,
        identity,
        false identity,
        fake identity,
        secret identity,
        impostor,
        imposter,
        impersonation,
        pretending,
        posing,
        disguise,
        phoney,
        phony,
        incognito,
        hidden past,
        someone else,
        not a real vicar,
        not a real gardener,
      ]
  bigamy:
    label: a second marriage
    called:
      [
        bigamy,
        bigamist,
        polygamy,
        marry,
        married,
        married twice,
        twice married,
        already married,
        still married,
        wife,
        two wives,
        second wife,
        other wife,
        husband,
        two husbands,
        first husband,
        second husband,
        spouse,
        wedding,
        never divorced,
        affair,
        love,
        adultery,
        other woman,
        other man,
        second family,
      ]
