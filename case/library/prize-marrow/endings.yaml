variants:
  A:
    culprit: gardener
    method: drowning
    motive: false_name
    ending:
      - say: >-
          Noakes takes off his cap. Oh, very well, he says, in quite a different voice. There is no birth
          certificate because there is no Noakes. He is Julian Fanshawe, who left a London bank one Friday, some
          way ahead of the auditors. He got the sayings off a calendar, and still corrects the share prices. He
          cannot grow anything, and a son of the soil must have something to show. Hence the sand.
        note: >-
          Noakes is really a runaway banker named Fanshawe, who filled his marrow with sand because he cannot
          grow anything.
      - say: >-
          At half past one the Major found him in the apple bobbing hut, called him Fanshawe, mentioned the
          police, and bent to inspect the fruit. Noakes held him under. Then he wheeled him to the marquee, less
          one shoe, and a kick at the trestle made him an accident, but for two potato crates.
        note: >-
          Noakes drowned the Major in the apple tub to keep his false name, then wheeled him to the marquee and
          brought the marrow down.
      - say: >-
          There was no tramp, only three people with something under the floor. The vicar's betting slips were under
          Punch and Judy, and the labels off Mrs Crabtree's shop jam under the fortune telling. Their small sins
          saved them. Noakes had hidden his spare sand too, but took it out again when he mopped. He had never left
          the books so clean.
        note: >-
          The betting slips and jam labels placed the other two, and Noakes gave himself away by being the only
          one to tidy up.
      - say: >-
          The Major had also heard talk of a bigamist and a thief. There was neither. Mrs Crabtree divorced her
          Portsmouth sailor properly, but never told Mr Crabtree of him. She buys all those stamps from her savings,
          to keep the post office open. The vicar is a bookmaker's son and a poor speller. The money that he loses
          to the poor, on purpose, is his own.
        note: >-
          Mrs Crabtree divorced her sailor and buys the stamps from her savings, while the vicar is a bad
          speller giving away his inheritance.
      - say: >-
          The constable arrives, and asks for a name. Noakes, says the prisoner, if it's all the same to you. I
          was happy as Noakes. Three nights a week he has taken the bus to Gladys, his old nanny, for gardening
          lessons. He named the marrow after her. Behind his shed, one real radish has come up.
        note: >-
          The prisoner asks to be arrested as Noakes, the only name he was happy in.

  B:
    culprit: postmistress
    method: crystal
    motive: bigamy
    ending:
      - say: >-
          Mrs Crabtree takes out the wedding photograph. Her sailor went for cigarettes at Portsmouth, and never
          came back to be divorced. When Mr Crabtree proposed, she was too happy to mention it. For twenty six years
          she has steamed open every letter in the village, in case it was the one that would take him from her. She
          even bought up her own stamps, to keep the counter where she could watch it.
        note: >-
          Mrs Crabtree never divorced her sailor, and read the village's letters only for fear of the one that
          would say so.
      - say: >-
          It came to the Major, sealed with wax. She read his diary, and glued up more than the damson. At half past
          one he found her in the fortune telling hut. Prison she could have borne. But he turned to go and tell Mr
          Crabtree. She used the crystal ball. He did not see it coming. She redirected him to the marquee by
          wheelbarrow, less one shoe, and kicked the trestle down.
        note: >-
          She glued the diary to hide her second marriage, struck the Major with the crystal ball, and staged
          the accident in the marquee.
      - say: >-
          There was no tramp, only three people with something under the floor. Noakes's spare sand was under the
          apple bobbing, and the vicar's betting slips under Punch and Judy. Their small sins saved them. Mrs
          Crabtree had hidden her shop jam labels too, but took them out again when she swept up. She never could
          leave a thing lying about for people to read.
        note: >-
          The spare sand and betting slips placed the other two, and Mrs Crabtree gave herself away by being the
          only one to tidy up.
      - say: >-
          The Major had also heard talk of an impostor and a thief. There was neither. Noakes really is Noakes, a
          retired bank clerk playing the countryman. He spends his three nights with an Aunt Gladys, after whom the
          marrow is named. The vicar is a bookmaker's son and a poor speller. The money that he loses to the poor,
          on purpose, is his own.
        note: >-
          Noakes is a retired bank clerk who sits up with his Aunt Gladys, while the vicar is a bad speller
          giving away his inheritance.
      - say: >-
          Mr Crabtree is waiting at the gate with her coat. He has known about the sailor since their honeymoon.
          He had not liked to pry.
        note: >-
          Mr Crabtree had always known, and had not liked to pry.

  C:
    culprit: vicar
    method: sausages
    motive: theft
    ending:
      - say: >-
          The vicar opens his hymn book. He is a bookmaker's son, and can reckon anything, though he cannot
          spell his own name. The book always loses, he says, because it is meant to. The parish is too proud
          for charity, but nobody minds a win. Widow Ames had fifty to one on her onions, and a warm winter. The
          money came from the show fund, on the long walk to the bank.
        note: >-
          The vicar's betting book lost on purpose, as charity for a proud parish, and he paid for it by robbing
          the show fund.
      - say: >-
          At half past one the Major found him in the Punch and Judy hut. He was going for the police, who would
          make every winner pay it back. The vicar was holding the sausages. Afterwards he wheeled the Major to the
          marquee, less one shoe, and kicked down the trestle, hoping it would pass for an act of God. The potato
          crates spoiled that.
        note: >-
          He strangled the Major with Punch's sausages, then wheeled him to the marquee and brought the marrow
          down to look like an accident.
      - say: >-
          There was no tramp, only three people with something under the floor. The labels off Mrs Crabtree's shop
          jam were under the fortune telling, and Noakes's spare sand under the apple bobbing. Their small sins
          saved them. The vicar had hidden his betting slips too, but took them out again when he swept up. A man
          does stand out, if he alone is without sin.
        note: >-
          The jam labels and spare sand placed the other two, and the vicar gave himself away by being the only
          one to tidy up.
      - say: >-
          The Major had also heard talk of an impostor and a bigamist. There was neither. Noakes really is Noakes, a
          retired bank clerk playing the countryman. He spends his three nights with an Aunt Gladys, after whom the
          marrow is named. Mrs Crabtree divorced her Portsmouth sailor properly, but never told Mr Crabtree of him.
          She buys all those stamps from her savings, to keep the post office open.
        note: >-
          Noakes is a retired bank clerk who sits up with his Aunt Gladys, while Mrs Crabtree divorced her
          sailor and buys the stamps from her savings.
      - say: >-
          I thought I was a good man doing a wrong thing, says the vicar. It turns out to be a very short walk.
          He asks the constable to stop at the widow's on the way. She has won again.
        note: >-
          The vicar asks to pay the widow her winnings on his way to the cells.

  D:
    culprit: gardener
    method: sausages
    motive: bigamy
    ending:
      - say: >-
          Three nights a week, Noakes sat up with Gladys. It was perfectly true. Gladys lives in Upper Dimmock, and
          six years ago he married her, being too soft to disappoint her, or to tell his wife. He was a bank clerk
          once, and two households keep a man at the share prices. The marrow was his alibi. With all that attention
          it had to be enormous, and so, the sand.
        note: >-
          Noakes spent his nights with a second wife called Gladys, and filled the neglected marrow with sand to
          account for them.
      - say: >-
          At half past one the Major found him in the Punch and Judy hut. It would be seven years in prison, he
          said, with two women turned out of their homes, and he would tell them both himself. Noakes used the
          sausages. Then he wheeled the Major to the marquee, less one shoe, and kicked the trestle down. It was the
          second time that marrow had covered for him.
        note: >-
          He strangled the Major with Punch's sausages to hide the marriage, then wheeled him to the marquee and
          brought the marrow down.
      - say: >-
          There was no tramp, only three people with something under the floor. The labels off Mrs Crabtree's shop
          jam were under the apple bobbing, and the vicar's betting slips under the fortune telling. Their small
          sins saved them. Noakes had hidden his spare sand too, but took it out again when he swept up. He has had
          six years' practice at leaving no trace.
        note: >-
          The jam labels and betting slips placed the other two, and Noakes gave himself away by being the only
          one to tidy up.
      - say: >-
          The Major had also heard talk of an impostor and a thief. There was neither. The vicar really is Lovibond,
          however he spells it, and the money that he loses to the poor, on purpose, is his own. Mrs Crabtree buys
          all those stamps from her savings, to keep the post office open. She divorced her Portsmouth sailor
          properly, but never told Mr Crabtree of him.
        note: >-
          Mrs Crabtree divorced her sailor and buys the stamps from her savings, while the vicar is a bad
          speller giving away his inheritance.
      - say: >-
          I couldn't bear to see either of them hurt, says Noakes. At the gate, two women are sharing a flask.
          They met on the bus four years ago, and have both been enjoying the nights off.
        note: >-
          Both wives had known about each other for four years.

  E:
    culprit: postmistress
    method: drowning
    motive: theft
    ending:
      - say: >-
          Mrs Crabtree opens her handbag, and looks at all the stamps. Nobody writes any more, she says. Not even
          the Portsmouth sailor, whom she divorced, and never mentioned at home. They would have shut the counter
          years ago, and then where would the old people go, to be asked how they are? So she has been her own best
          customer, whenever the show's tin slept in her safe.
        note: >-
          Mrs Crabtree robbed the show fund to buy her own stamps and keep the village post office open.
      - say: >-
          Fetching her key, she read the diary, and glued up more than the damson. At half past one the Major
          found her in the apple bobbing hut, promised her the police, and bent to inspect the fruit. She has
          been lifting mail sacks for twenty six years. Afterwards she forwarded him to the marquee by
          wheelbarrow, less one shoe, and kicked the trestle down, forgetting the potato crates.
        note: >-
          She glued the diary to hide the theft, drowned the Major in the apple tub, and staged the accident in
          the marquee.
      - say: >-
          There was no tramp, only three people with something under the floor. The vicar's betting slips were under
          the fortune telling, and Noakes's spare sand under Punch and Judy. Their small sins saved them. Mrs
          Crabtree had hidden her shop jam labels too, but took them out again when she mopped. Deliver all the
          other parcels, and see who is still waiting.
        note: >-
          The betting slips and spare sand placed the other two, and Mrs Crabtree gave herself away by being the
          only one to tidy up.
      - say: >-
          The Major had also heard talk of an impostor and a bigamist. There was neither. Noakes really is Noakes, a
          retired bank clerk playing the countryman. The Gladys who takes up his nights is an aunt, after whom the
          marrow is named. The vicar really is Lovibond, however he spells it. He is a bookmaker's son, and is
          losing his inheritance to the poor on purpose.
        note: >-
          Noakes is a retired bank clerk who sits up with his Aunt Gladys, while the vicar is a bad speller
          giving away his inheritance.
      - say: >-
          The Major came in every morning, Mrs Crabtree tells the constable. One stamp, and ten minutes on the
          weather. I don't believe he spoke to anyone else all day. I was keeping it open for people like him.
        note: >-
          She tells the constable that she had been keeping the counter open for lonely people like the Major.

  F:
    culprit: vicar
    method: crystal
    motive: false_name
    ending:
      - say: >-
          The vicar undoes his collar, and breathes out. No Simon Lovibond was ever born. He got the name off a
          tailor's label, and has never been sure of the spelling. He is Lucky Len Duckett, bookmaker, who left
          a racecourse in a hurry nine years ago, with the takings, in a black coat. He knocked here to ask for
          a bed. They were so pleased to see him that he stayed for evensong.
        note: >-
          The vicar is really a runaway bookmaker named Len Duckett, whom the village mistook for its new priest
          nine years ago.
      - say: >-
          At half past one the Major found him in the fortune telling hut, said, good afternoon, Duckett, and turned
          to go for the police. The crystal ball was to hand. Then the Major was translated to the marquee by
          wheelbarrow, less one shoe, and a kick at the trestle brought the marrow down, though chiefly on two
          potato crates.
        note: >-
          He struck the Major with the crystal ball to keep his false name, then wheeled him to the marquee and
          brought the marrow down.
      - say: >-
          There was no tramp, only three people with something under the floor. Noakes's spare sand was under Punch
          and Judy, and the labels off Mrs Crabtree's shop jam under the apple bobbing. Their small sins saved them.
          Len had hidden his betting slips too, but took them out again when he swept up. Scratch two runners out of
          three, and it is a walkover.
        note: >-
          The spare sand and jam labels placed the other two, and the vicar gave himself away by being the only
          one to tidy up.
      - say: >-
          The Major had also heard talk of a bigamist and a thief. There was neither. The Gladys who takes up
          Noakes's nights is an aunt, after whom the marrow is named. He is a retired bank clerk, playing the
          countryman. Mrs Crabtree divorced her Portsmouth sailor properly, but never told Mr Crabtree of him. She
          buys all those stamps from her savings, to keep the post office open.
        note: >-
          Noakes is a retired bank clerk who sits up with his Aunt Gladys, while Mrs Crabtree divorced her
          sailor and buys the stamps from her savings.
      - say: >-
          I got fond of this village, says Len. I even started losing on purpose. I'd have sworn I had turned
          into him, right up to half past one. As the constable leads him away, thirty one couples are working
          out that they are not married.
        note: >-
          Len had come to love the parish, where thirty one couples now find they are not married.
