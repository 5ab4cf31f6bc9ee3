methods:
  poison:
    label: poison in his bottle
    called: [poison, poisoning, poisoned the bottle, poisoned his drink, poisoned the shochu, poisoned the
        glass, bottle, shochu, drink, glass, spiked, spiked his drink, laced, drugged, doctored, dosed, overdose,
      toxin, toxic, venom, rat poison, arsenic, cyanide, something in his drink, slipped him something, tampered
        with the bottle, blue stuff, chemical, liquor]
  blow:
    label: a blow to the head
    called: [blow, hit, hit him, hit him on the head, struck, bashed, bludgeoned, clubbed, whacked, clobbered,
      coshed, brained, beat, battered, smashed, knocked, bonked, paperweight, paper weight, heron, bronze,
      statue, blunt instrument, blunt object, blunt force, head wound, head injury, skull, cracked his skull,
      concussion]
  smothering:
    label: smothering with the cushion
    called: [smother, smothered him, suffocate, suffocation, suffocated him with the cushion, stifled, asphyxiated,
      asphyxiation, cushion, pillow, silk cushion, zabuton, cushion over his face, pillow over his face, covered
        his face, covered his mouth, over his nose, held him down, pressed on his face, stopped his breath,
      stopped him breathing, cut off his air, choked, muffled, snuffed]
  fumes:
    label: fumes from the heater
    called: [fumes, heater, stove, gas, gassed, gassed him, gas leak, carbon monoxide, monoxide, carbon monoxide
        poisoning, gas poisoning, poison gas, suffocated by fumes, smoke, smoke inhalation, paraffin, kerosene,
      oil stove, bad air, exhaust, vapour, vapor, ventilation, blocked the vent, tampered with the heater,
      turned up the wick]

motives:
  money:
    label: money
    called: [for the money, greed, greedy, cash, yen, inheritance, inherit, legacy, bequest, his will, new
        will, old will, changed his will, cut out of the will, disinherited, fortune, estate, wealth, rich,
      profit, financial gain, financial, debt, broke, bills, to get paid, lawyer, twenty million, to save
        the bar]
  scandal:
    label: fear of the prize scandal
    called: [scandal, prize, rigged prize, fixed prize, award, secret, to keep a secret, to silence him, silence,
      to shut him up, keep him quiet, cover up, coverup, exposure, exposed, reputation, good name, disgrace,
      shame, fraud, bribes, bribery, corruption, newspaper, the press, going public, blackmail, votes, ballots,
      to save face]
  revenge:
    label: revenge for the poet
    called: [revenge, vengeance, avenge, to avenge Satoshi, Satoshi, poet, dead poet, young poet, the boy,
      review, unsigned review, bad review, payback, pay him back, get even, get back at him, retribution,
      retaliation, grudge, hatred, hate, grief, resentment, justice, punish, settle a score, could not forgive,
      old wrong]
  jealousy:
    label: jealousy in love
    called: [jealousy, jealous, envy, love, romance, romantic, passion, crime of passion, affair, love affair,
      love triangle, lover, mistress, another woman, rival, jilted, spurned, scorned, rejected, heartbreak,
      broken heart, unrequited love, comb, proposal, marriage, cheating, infidelity]
