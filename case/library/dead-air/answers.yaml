methods:
  blow:
    label: a blow from an ice core
    called: [blow, hit, strike, club, bash, bludgeon, beat, whack, smash, clobber, batter, cosh, brain, ice core,
      core, block of ice, lump of ice, ice cylinder, ice sample, blunt object, blunt instrument, blunt force,
      hit on the head, cracked skull, fractured skull, head wound, knocked on the head, frozen cylinder]
  push:
    label: a push from the gantry
    called: [push, shove, throw, fall, drop, topple, tip, trip, tumble, plunge, hurl, gantry, ladder, platform,
      catwalk, walkway, pushed off, pushed down, knocked off, thrown off, off the ladder, over the edge, from
        a height, broken neck, broke her neck, snapped neck]
  strangling:
    label: strangling with her scarf
    called: [strangle, strangulation, choke, throttle, garrotte, garrote, suffocate, asphyxiate, asphyxiation,
      smother, scarf, muffler, red scarf, wool, ligature, noose, throat, round her neck, around her neck, round
        her throat, pulled tight, cut off her air, stopped her breathing, wrung her neck, windpipe]
  cold:
    label: being left to freeze
    called: [cold, freeze, hypothermia, exposure, frostbite, frost, chill, froze to death, frozen to death, locked
        in, shut in, locked out, shut out, trap, sealed in, locked the door, barred the door, left to die, left
        in the cold, temperature, fifty below, the elements, turned off the heat, freezer, abandoned]
motives:
  theft:
    label: the stolen meteorite
    called: [meteorite, meteor, rock, stone, space rock, Mars, Mars rock, specimen, steal, theft, thief, rob,
      robbery, money, greed, cash, profit, sell, dealer, collector, smuggle, black market, fortune, get rich,
      caught stealing, nicked]
  old_death:
    label: the truth about Oliver's death
    called: [Oliver, rope, blue rope, cut rope, cut the rope, cut the line, cut him loose, crevasse, accident,
      April, inquiry, frayed, killed Oliver, let him fall, let him die, dropped him, climbing, climber, earlier
        death, old death, previous death, first death, manslaughter, whiteout, dead colleague]
  false_name:
    label: a false identity
    called: [identity, false name, fake name, real name, fake identity, stolen identity, identity theft, assumed
        name, alias, impostor, imposter, impersonate, false papers, fake papers, forged papers, forgery, birth
        certificate, passport, dead child, child's name, someone else, who they really are, pretending, fraud,
      head office, query, who he says he is, who she says she is, who they say they are]
  shutdown:
    label: the closing of the station
    called: [closing, closure, shutdown, shut down, shutting the station, close the base, keep it open, save the
        station, job, lose their job, unemployment, redundancy, laid off, layoffs, fired, sacked, career, livelihood,
      funding, budget, cutbacks, sent home, going home, last winter, decommission, mothball]
