variants:
  A:
    culprit: gardener
    method: drowning
    motive: false_name
    ending:
      - say: >-
          Noakes takes off his cap. Oh, very well, he says, in quite a different voice. His name is
          Julian Fanshawe, and he left a London bank one Friday, some way ahead of the auditors. He got
          the sayings off a calendar. The sand was never ambition. He simply cannot grow anything, and
          a son of the soil has to have something to show.
        note: Noakes is really a runaway banker named Fanshawe, who filled his marrow with sand because he cannot grow anything.
      - say: >-
          At half past one the Major came to the apple bobbing hut, called him Fanshawe, and bent to
          inspect the fruit. Noakes held him under. But only Noakes had the key, so the Major could not
          stay. He went to the marquee by wheelbarrow, less one shoe, and a kick at the trestle made
          him an accident.
        note: Noakes drowned the Major in the apple tub to keep his false name, then wheeled him to the marquee and brought the marrow down.
      - say: >-
          Mrs Crabtree's jam hid nothing worse than a shop, and the vicar's hymn book nothing worse than
          the odds. The constable arrives, and asks for a name. Noakes, says the prisoner, if it's all
          the same to you. I was happy as Noakes. Behind his shed, unnoticed, one real radish has come up.
        note: The jam and the bets were small sins, and the prisoner asks to be arrested as Noakes, the only name he was happy in.

  B:
    culprit: postmistress
    method: crystal
    motive: bigamy
    ending:
      - say: >-
          Mrs Crabtree closes her handbag. There was a sailor, she says. He went out for cigarettes at
          Portsmouth, and when Mr Crabtree asked her, it seemed a pity to bring it up. She has never
          cared for gossip. For twenty six years she has steamed open every letter in the village,
          in case it was the one that said she was still married.
        note: Mrs Crabtree never divorced her first husband, and read the village's letters only for fear of the one that would say so.
      - say: >-
          When it came, it was sealed with wax. She read the Major's diary, and the jam was meant for
          more than the line about the damson. At half past one he came to the fortune telling hut, and
          turned to shut the door. She used the crystal ball. He did not see it coming.
        note: She glued the diary to hide her second marriage, and struck the Major with the crystal ball when he came to her hut.
      - say: >-
          Only she had the key, so he had to be redirected. She took him to the marquee by wheelbarrow,
          like the Christmas parcels, less one shoe, and kicked the trestle down. Noakes's sand and the
          vicar's bets kept them both too nervous to ask questions.
        note: She wheeled him to the marquee and staged the accident, while the sand and the bets kept the other two quiet.
      - say: >-
          Mr Crabtree is waiting at the gate with her cardigan. He has known about the sailor since
          their honeymoon. He had not liked to pry.
        note: Mr Crabtree had always known, and had not liked to pry.

  C:
    culprit: vicar
    method: sausages
    motive: theft
    ending:
      - say: >-
          The vicar opens his hymn book. It always loses, he says, because it is meant to. The parish is
          too proud for charity, but nobody minds a win. Widow Ames had fifty to one on her onions, and
          a warm winter. The money had to come from somewhere. It came from the show fund.
        note: The vicar's betting book lost on purpose, as charity for a proud parish, and he paid for it by robbing the show fund.
      - say: >-
          At half past one the Major came to the Punch and Judy hut, and said that every winner would be
          named and made to pay it back. The vicar was holding the sausages. Afterwards he remembered
          who had the only key. So he wheeled the Major to the marquee, less one shoe, and kicked down
          the trestle, hoping it would pass for an act of God.
        note: He strangled the Major with Punch's sausages, then wheeled him to the marquee and brought the marrow down to look like an accident.
      - say: >-
          Noakes had only his sand to hide, and Mrs Crabtree her shop jam. I thought I was a good man
          doing a wrong thing, says the vicar. It turns out to be a very short walk. He asks the constable
          to stop at the widow's on the way. She has won again.
        note: The sand and the jam were small sins, and the vicar asks to pay the widow her winnings on his way to the cells.

  D:
    culprit: gardener
    method: sausages
    motive: bigamy
    ending:
      - say: >-
          Noakes looks at the marrow for some time. Three nights a week he sat up with Gladys, and the
          whole village admired him for it. It was perfectly true. Gladys lives in Upper Dimmock, and he
          married her six years ago, without troubling his wife. The marrow was his alibi. With all that
          attention it had to be enormous, and so, the sand.
        note: Noakes spent his nights with a second wife called Gladys, and filled the neglected marrow with sand to account for them.
      - say: >-
          At half past one the Major came to the Punch and Judy hut, and said both ladies would be told
          at the prize giving. Noakes used the sausages. But his was the only key, so he wheeled the Major
          to the marquee, less one shoe, and kicked the trestle down. It was the second time that marrow
          had covered for him.
        note: He strangled the Major with Punch's sausages to hide the marriage, then wheeled him to the marquee and brought the marrow down.
      - say: >-
          Mrs Crabtree's shop jam and the vicar's bets are allowed to drop. I couldn't bear to see either
          of them hurt, says Noakes. At the gate, two women are sharing a flask. They met on the bus four
          years ago, and have both been enjoying the nights off.
        note: The jam and the bets were small sins, and both wives had known about each other for four years.

  E:
    culprit: postmistress
    method: drowning
    motive: theft
    ending:
      - say: >-
          Mrs Crabtree opens her handbag. It is full of stamps. Nobody writes any more, she says. They
          would have shut the counter years ago, and then where would the old people go, to be asked how
          they are? So she has been her own best customer, at forty pounds a week, out of the show fund.
        note: Mrs Crabtree robbed the show fund to buy her own stamps and keep the village post office open.
      - say: >-
          At one she read the Major's diary, and the jam was meant for more than the line about the
          damson. At half past he came to the apple bobbing hut, said the post office must close, and
          bent to inspect the fruit. She has been lifting mail sacks for twenty six years. She held him
          under until he had finished.
        note: She glued the diary to hide the theft, and drowned the Major in the apple tub when he came to her hut.
      - say: >-
          Hers was the only key, so she forwarded him to the marquee by wheelbarrow, less one shoe, and
          kicked the trestle down. Noakes's sand and the vicar's bets had nothing to do with it.
        note: She wheeled him to the marquee and staged the accident, and the sand and the bets had nothing to do with it.
      - say: >-
          He came in every morning, she tells the constable. One stamp, and ten minutes on the weather.
          I don't believe he spoke to anyone else all day. I was keeping it open for people like him.
        note: She tells the constable that she had been keeping the counter open for lonely people like the Major.

  F:
    culprit: vicar
    method: crystal
    motive: false_name
    ending:
      - say: >-
          The vicar undoes his collar, and breathes out. The hymn book was no clergyman's hobby. It is
          the clergyman that was the hobby. He is Lucky Len Duckett, bookmaker, who left a racecourse in a
          hurry nine years ago, in somebody else's coat. He knocked here to ask for a bed. They were so
          pleased to see him that he stayed for evensong.
        note: The vicar is really a runaway bookmaker named Len Duckett, whom the village mistook for its new priest nine years ago.
      - say: >-
          At half past one the Major came to the fortune telling hut, said, good afternoon, Duckett, and
          turned to go. The crystal ball was to hand. But there was only the one key, so the Major was
          translated to the marquee by wheelbarrow, less one shoe. A kick at the trestle brought the
          marrow down on him.
        note: He struck the Major with the crystal ball to keep his false name, then wheeled him to the marquee and brought the marrow down.
      - say: >-
          Noakes had only sand on his conscience, and Mrs Crabtree only jam. I got fond of them, says Len.
          I even started losing on purpose. I'd have sworn I had turned into him, right up to half past
          one. As the constable leads him away, thirty one couples are working out that they are not married.
        note: The sand and the jam were small sins, and Len had come to love the parish, where thirty one couples now find they are not married.
