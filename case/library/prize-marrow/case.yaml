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
# All three want the floors left alone, so all three back the tramp.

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
  - the one about the marrow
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
questions: 8
hints_lead: true

briefing:
  - say: >-
      Mrs Crabtree, the postmistress, takes your elbow. "You've come to present the prizes, dear? There has been a
      hitch." The hitch is Major Thrupp, head judge of the Nether Dimmock show. He lies dead under the winning
      marrow. It is the first time he has been seen to give way on anything.
    note: Major Thrupp, head judge of the village show, lies dead in the marquee under the winning marrow.
  - say: >-
      He died over lunch, with only three stewards on the field. Noakes, the gardener, swears his marrow is honestly
      grown. Mr Lovibond, the vicar, has no interest in who wins. Mrs Crabtree never pries. You had not asked. The
      constable is coming by bicycle, uphill, and will want who, how and why. There is a tea tent, some sideshows,
      and the marquee, where the body is.
    note: >-
      Your suspects are Noakes the gardener, Mrs Crabtree the postmistress and Lovibond the vicar, and there are
      the marquee, the tea tent and the sideshows.

lost_ending:
  - say: >-
      The constable arrives, gets his breath back, and takes the marrow into custody. You present the prizes. But
      that evening one of the stewards knocks at the police house, having found that it will not keep.
    note: The constable arrests the marrow, but that evening one of the stewards goes to him and confesses.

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
    manner: >-
      Slow, broad and countrified. Says ar for yes, and as for who. Short sentences, with most things compared
      to weeds or weather. Calls his marrow she, and is touchy on her behalf.
    background: >-
      Known to all Nether Dimmock as Wilf Noakes, the gardener. Lives with his wife in a cottage with a long
      garden and a shed. He is one of the show's three stewards, and the winning marrow is his entry. Seldom
      seen without his cap.
    if_accused: >-
      Me? You've pulled that up before it's ready. There's something wrong with it, root or leaf, and I'll not own
      to it.
    shrugs:
      - Couldn't say. I'm mostly looking at the ground.
      - I don't know, and that's the truth. Nobody tells a gardener anything.
      - I'd tell you if I could, but there's nothing come up in that bed.
      - That's more than I know. It's not come over my hedge.
      - I've no notion. I'd only be guessing, and I guess poorly.
  postmistress:
    name: Enid Crabtree
    short: Mrs Crabtree
    role: the postmistress
    pronoun: she
    called: [Miss Crabtree, Crab tree, the post mistress, the post lady, the post office lady, the postmaster,
      the postwoman, the mail lady, the jam lady]
    manner: >-
      Brisk, cosy and faintly disapproving. Calls everyone dear. Talks as if across a counter with a queue
      behind you, and sees life in terms of parcels and postage. Never raises her voice, and likes the last
      word.
    background: >-
      Has run the village post office for twenty six years, and lives over it with Mr Crabtree. Knows everybody
      by name and address. She is one of the show's three stewards, and a regular exhibitor in the preserves.
      Wearing her good cardigan for the occasion.
    if_accused: >-
      Insufficiently addressed, dear. Some part of that is wrong, and I am not signing for it.
    shrugs:
      - I cannot help you there, dear, and it is not often I say so.
      - I really could not say, dear, and I am rather put out about it.
      - I do not know, dear. It has never come across my counter.
      - I have no idea, dear, and I do not like the sensation.
      - Nobody has told me, dear, or even written it down.
  vicar:
    name: Simon Lovibond
    role: the vicar
    pronoun: he
    called: [Mr Lovibond, Reverend Lovibond, the reverend, the priest, the parson, the minister, the pastor,
      the rector, the clergyman, the preacher, the padre]
    manner: >-
      Gentle, courteous and a little vague. Says one rather than I, and opens with ah or oh dear. Starts a pious
      thought and wanders out of it. Kind about everybody, and easily embarrassed.
    background: >-
      Has taken the services at Nether Dimmock for nine years, and lives alone at the vicarage. Well liked,
      above all by the old and the poor, and known for short sermons. He is one of the show's three stewards,
      and has entered nothing himself.
    if_accused: >-
      Oh dear. It is a treble, you see. Who, how and why must all come in, and I am afraid one of yours has
      fallen.
    shrugs:
      - Ah. I do not know. It is one of the mysteries, I always feel.
      - What a very good question. I wish I knew the answer.
      - In a very real sense, I have no idea.
      - Oh dear. I could not tell you. So much goes over my head.
      - I am afraid I should be no help to you there.

places:
  marquee:
    label: the marquee
    called: [the big tent, the main tent, the show tent, the produce tent, the judging tent, the marquis,
      the exhibits, the leeks, the crates, the crime scene, behind the leeks, the potato crates, the beans,
      the scene of the crime, the wreck]
  tea_tent:
    label: the tea tent
    called: [the urn, the tea urn, the tea room, the refreshment tent, the refreshments, the food tent,
      the small tent, the cafe, the tea table, the cups, the plate]
  sideshows:
    label: the sideshows
    called: [the side shows, the huts, which hut, what hut, his hut, her hut, your hut, the booths, the stalls,
      the sheds, the cabins, inside the huts, the sideshows from the inside, unlock the huts, open the huts,
      the windows, the hut doors, use the master key, use the key, unlock the doors]

things:
  body:
    label: the body
    called: [the corpse, the remains, the cadaver, his legs, his feet, his head, his neck, his sock, his pockets,
      the wound, the dead body, his face, his mouth, his moustache, his clothes, his injuries, the dent, the pip,
      the red line, look under the marrow, soaked, soaking wet, wet, drowned, strangled, the links]
    in_view: true
  marrow:
    label: the marrow
    called: [the giant marrow, the vegetable, the squash, the zucchini, the courgette, the pumpkin, the gourd,
      the stalk, the cork, Gladys, the prize marrow, the winning marrow, the marrow itself, honestly grown, grow it,
      roll the marrow, move the marrow, push the marrow, shift the marrow, roll her off, the marrow's card,
      the cobwebs, lift the marrow, lift Gladys, roll Gladys, move Gladys, heave the marrow, raise the marrow,
      roll it off, roll it over, get the marrow off, knock on the marrow, the card, lift her off, move her off,
      push her off]
    in_view: true
  shoe:
    label: the missing shoe
    called: [the other shoe, the lost shoe, the Major's shoe, the brogue, the boot, the footwear, the laces,
      the double knot, the heel]
    in_view: true
    minor: true
  funnel:
    label: the funnel
    called: [the big funnel, the cone, the spout, the nozzle, the sand, the seeds, the marrow seeds]
    at: marquee
    findable: true
  shares:
    label: the share prices
    called: [the shares, the stocks, the stock prices, the stock market, the newspaper, the financial pages,
      the corrections, the fountain pen, the assets, finance, accent, Consolidated Gravel, the handwriting]
    minor: true
  diary:
    label: the diary
    called: [the journal, the pocket diary, the pages, the stuck pages, the last entry, the jam, the damson jam,
      the damson, the jelly, steam the diary, steam the pages, steam it, over the urn, count nine, today's pages,
      the glue, today's page, the sticky page, hold it over the urn, count to nine]
    at: tea_tent
    findable: true
  hymn_book:
    label: the hymn book
    called: [the hymnal, the hymnbook, the hymns, the him book, the prayer book, the song book, the bible,
      the betting book, the bets, the odds, the gambling, the margins, the racing paper, the horses, the bookmaker]
    at: tea_tent
    findable: true
  handbag:
    label: the handbag
    called: [the hand bag, the purse, the pocketbook, the stamps, the wedding photograph, the photograph, the photo, the sailor, Portsmouth,
      Mrs Crabtree's bag, the cousin, the rice]
    at: tea_tent
    minor: true
  keys:
    label: the keys
    called: [the hut keys, the key box, the box, the padlock, the padlock key, the key labels, the tags,
      the watch chain, open the box, unlock the box, the three keys, the master key]
    at: tea_tent
    minor: true
  rota:
    label: the rota
    called: [the roster, the rotor, the schedule, the hut list, the list, the duty sheet, the sheet]
    at: sideshows
    minor: true
  tub:
    label: the apple tub
    called: [the apples, the apple bobbing, the apple bobbing hut, the apple hut, the bobbing tub, the barrel,
      the water, the apple stalk, the bobbing hut, the first hut, the apple booth, the apple bobbing booth]
    at: sideshows
    minor: true
  ball:
    label: the crystal ball
    called: [the crystal, the glass ball, the orb, the fortune telling, the fortune teller, the fortune telling hut,
      the fortune teller's hut, the chip, the fortune hut, the second hut, the fortune telling booth]
    at: sideshows
    minor: true
  string:
    label: the sausages
    called: [the string of sausages, the cloth sausage, the bangers, Punch, Punch and Judy, the Punch and Judy hut,
      the puppets, the puppet hut, the Punch hut, the third hut, the Punch and Judy booth]
    at: sideshows
    minor: true
  wheelbarrow:
    label: the wheelbarrow
    called: [the barrow, the wheel barrow, the cart, the handcart, the wheel, the track, the rut, the hat,
      the panama, the panama hat, the gravel, the wheel barrel]
    at: sideshows
    minor: true
  floorboards:
    label: the floorboards
    called: [the floor boards, the loose board, the boards, the floor, the hut floors, the planks,
      the hiding places, the sandbag, the sand bag, the bag of sand, the betting slips, the slips, the jam labels,
      the shop labels, under the floor, the hollow, the clean patch, the hollow board, the knack,
      lift the floorboards, the labels, the rusty nail, the nail, press the nail, under the huts,
      under the apple bobbing hut, under the fortune telling hut, under the Punch and Judy hut,
      the floor of the apple bobbing hut, the floor of the fortune telling hut, the floor of the Punch and Judy hut,
      floorboard in the apple bobbing hut, floorboard in the fortune telling hut, floorboard in the Punch and Judy hut]
    findable: true

topics:
  rumours:
    label: the rumours
    called: [the rumors, the gossip, the scandal, the secrets, the talk in the village, village gossip, blackmail]
    in_view: true
  fund:
    label: the show fund
    called: [the money, the missing money, the gate money, the theft, the thief, stealing, the accounts, the bank,
      the tin, the cash tin, the money tin, who carried the tin, who carried the tin last year,
      the post office safe, in the safe, the treasurer, five hundred pounds, nine hundred pounds, the show takings]
    in_view: true
  nights:
    label: the three nights a week
    called: [three nights a week, three nights, his nights, the nights out, the evenings, where he goes,
      where he goes at night, where he goes three nights a week, where you go, Upper Dimmock, Tuesdays, Thursdays,
      Saturdays, at night]
  names:
    label: names
    called: [the false name, real name, your real name, name, fake name, the impostor, the imposter, the alias, identity,
      birth certificate]
    in_view: true
  marriage:
    label: marriage
    called: [bigamy, the bigamist, married, married twice, husband, first husband, wife, wives, second wife,
      the wedding, spouse, divorce, affair, lover, in love, anniversary, romance]
    in_view: true
  death_time:
    label: what time he died
    called: [what time did he die, when did he die, time of death, when was he killed, what time was he killed,
      when was he murdered, when did the Major die, what time did the Major die, when was the Major killed,
      when did it happen, what time did it happen, when was the murder, how long has he been dead, been dead]
    in_view: true
    anyone_says: >-
      Some time between one and two. He was alive and finding fault just before one, and at two he was under the
      marrow.
  accident:
    label: the accident
    called: [accidental, how did he die, how he died, how did the Major die, how was he killed, how he was killed,
      what killed him, what killed the Major, cause of death, the weapon, the murder weapon, was he poisoned,
      was it murder, was he murdered, suicide, foul play, crushed, marrow fall, marrow have fallen]
    in_view: true
    anyone_says: >-
      The village would like it to be an accident. But thirty years of shows, and nothing has ever fallen on a
      judge before.
  alarm:
    label: raising the alarm
    called: [who found him, who found the body, who found the Major, found the body, find the body, who discovered,
      discovered the body, when was he found, how was he found, you find him, you found him, first on the scene,
      the scream, touch the body, touched anything]
    in_view: true
    anyone_says: >-
      He was found at two, in the marquee, just as he is now. There was a scream, and then all three of us were
      standing there.
  field:
    label: the locked gate
    called: [the gate, the gate key, key to the gate, key to the field, locked the field, the field locked,
      why was the field, another way in, other way in, the way in, get in, got in, get into the field, climb over,
      the fence, the entrance, who else was here, who else was there, anyone else here, anyone else around,
      anyone else in the field, anybody else here, someone else, stranger, outsider, intruder, witnesses]
    in_view: true
    anyone_says: >-
      There is one gate, and the committee locks it from outside over lunch. I cannot honestly say how anybody else
      could get in.
  enemies:
    label: the Major's enemies
    called: [enemy, have enemies, have any enemies, grudge, quarrel, argue, argument, a row with, fall out,
      fell out with, fight, hate, dislike, resent, threats, threatened you, want him dead, wanted the Major dead,
      wish him harm, popular, friends]
    in_view: true
    anyone_says: >-
      He had offended everybody who ever grew anything. But people grumbled and entered again next year. Nobody
      was heard to threaten him.
  family:
    label: family
    called: [the Major's family, relatives, relations, next of kin, children, nephew, sister, brother,
      was he married, was the Major married, he have a wife, the Major have a wife, the Major's wife, who inherits,
      inheritance, about the will, leave a will, he leave a will, left a will, make a will, have a will,
      there a will, in the will, the Major's will, was he rich, was he wealthy, he have money, who gets his money,
      pension, life insurance]
    in_view: true
    anyone_says: >-
      The Major never married, and had no family left. He had a pension and a cottage, and always said the
      regimental museum would get the lot.
  habits:
    label: the Major's habits
    called: [routine, health, healthy, was he ill, was he sick, heart, heart attack, medicine, medication,
      did he drink, drunk, the army, the regiment, military, the war, his mood, did he seem, was he worried,
      acting strangely, behaving oddly, did he eat, the Major eat, have for lunch, had for lunch, where did he live]
    in_view: true
    anyone_says: >-
      He was fit, sober and punctual, and kept army hours. Today he lunched early, alone, on his own cold
      mutton, and seemed to have something on his mind.
  prizes:
    label: the prizes
    called: [the produce show, about the show, the fete, the competition, the contest, first prize, the rosettes,
      the trophy, the winner, will win, going to win, who wins the show, care who wins, interest in who wins,
      the entries, your entry, did you enter, the rules, cheating, fair judge, new judge, next judge]
    in_view: true
    anyone_says: >-
      It is cards and rosettes, and a cup for the best exhibit. There is no money in it to speak of, but people
      care dreadfully.
  stewards:
    label: the stewards' duties
    called: [the stewards, stewarding, the other stewards, the other two, the three of you, each other,
      the committee, volunteer]
    in_view: true
    anyone_says: >-
      The stewards stay in over lunch to get the sideshows ready, one to a hut. It is the same three every year,
      as nobody else will do it.
  village:
    label: the village
    called: [Nether Dimmock, Dimmock, the villagers, the locals, the neighbours, this place like, around here]
    in_view: true
    anyone_says: >-
      Nether Dimmock has a church, a post office, some almshouses and one bus. The show is the only thing that
      happens all year.
  weather:
    label: the weather
    called: [the rain, the mud, muddy, the sunshine, the storm]
    in_view: true
    anyone_says: >-
      It poured all night and has been dry since breakfast. The field is deep in mud, and everybody has been
      through it.
  constable:
    label: the constable
    called: [the police, the policeman, the bobby, the cops, the bicycle]
    in_view: true
    anyone_says: >-
      He was sent for as soon as the gate was opened. It is seven miles, mostly uphill, and he gets off to push.
  loudspeaker:
    label: the loudspeaker
    called: [the loud speaker, the tannoy, the brass band, the band, the music, the gramophone]
    in_view: true
    anyone_says: >-
      It comes on by itself at half past one, and plays brass bands. After that you could not hear a wall fall
      down.
  post:
    label: the post
    called: [the post office, the letters, the mail, the envelopes, the long envelopes, the parcels, the wax,
      the registry, the archdeacon, the postmark, pry, nosy, the customers]
    in_view: true
    anyone_says: Everything in the village goes through the one post office. The Major called there every morning.
  church:
    label: the church
    called: [the parish, the bishop, the sermons, the congregation, evensong, christening, religion, believe in God,
      the faith]
    in_view: true
    anyone_says: It is a small church in a poor parish. It has been a good deal fuller these nine years.
  tramp:
    label: the tramp
    called: [the vagrant, the vagabond, the hobo, the drifter, the homeless man, the tall man, the short man]
  widow:
    label: Widow Ames
    called: [the widow, Mrs Ames, the onions, the almshouses, the poor people, charity]
    anyone_says: >-
      She is eighty four, and lives in the almshouses on very little. She enters her onions every year. She was
      outside the gate with everybody else.

methods:
  squashing:
    label: a falling marrow
    called: [marrow, giant marrow, prize marrow, vegetable, pumpkin, zucchini, courgette, gourd, crush, squash,
      flatten, squish, squeeze, pin, trap, topple, collapse, accident, trestle, table, weight, dropped the marrow,
      hit with the marrow, fell on him, rolled on him]
  drowning:
    label: drowning in the apple tub
    called: [drown, water, apple, apple bobbing, bobbing, bobbing for apples, tub, barrel, bucket, basin, bath,
      dunk, duck, submerge, immerse, plunge, underwater, under water, held under, held him under,
      held his head under, pushed his head in, face down, wet, soaked, pips]
  crystal:
    label: a blow from the crystal ball
    called: [crystal ball, crystal, ball, glass, glass ball, orb, globe, sphere, fortune telling, fortune teller,
      bludgeon, cosh, club, brain, bonk, clobber, bash, whack, blunt object, blunt instrument, blunt force,
      hit with the ball, hit on the head, hit over the head, struck on the head, cracked his skull]
  sausages:
    label: strangling with Punch's sausages
    called: [strangle, strangulation, sausage, string of sausages, cloth sausages, toy sausages, bangers, hot dogs,
      links, Punch and Judy, puppet, puppet show, throttle, choke, garrotte, garrote, ligature, string, cord, rope,
      noose, neck, throat, round his neck, around his neck, wrung his neck]

motives:
  cheating:
    label: cheating at the show
    called: [cheat, rigging, rigged the show, fixing, fixed the contest, competition, contest, prize, first prize,
      cup, trophy, rosette, winning, to win, disqualified, disqualification, sand, fake marrow, hollow marrow, jam,
      shop jam, betting, bets, gambling, foul play]
  theft:
    label: theft from the show fund
    called: [steal, stole, stolen, thief, rob, robbery, embezzle, embezzlement, money, cash, fund, show fund,
      takings, kitty, accounts, cash box, greed, pinch, nick, pilfer, skim, swindle, missing money,
      hand in the till, cooking the books]
  false_name:
    label: a false name
    called: [fake name, assumed name, real name, wrong name, another name, changed his name, changed her name,
      alias, pseudonym, identity, false identity, fake identity, secret identity, impostor, imposter, impersonation,
      pretending, posing, disguise, phoney, phony, incognito, hidden past, someone else, not a real vicar,
      not a real gardener]
  bigamy:
    label: a second marriage
    called: [bigamy, bigamist, polygamy, marry, married, married twice, twice married, already married,
      still married, wife, two wives, second wife, other wife, husband, two husbands, first husband, second husband,
      spouse, wedding, never divorced, affair, love, adultery, other woman, other man, second family]
