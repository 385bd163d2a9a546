<events>
  <event name="milestones" repeat="false" art="road">
    <conditions>
      <condition type="ActionCondition" action="ride">
        <failCondition multiplier="0"/>
        <successCondition score="1" priority="2"/>
      </condition>
      <condition type="StateCondition" test="otho_keep above 0">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>Beyond the hill, the mud turns into forty feet of perfect paving. Men in grey are laying it towards Tarry at a yard a day. {hero} notices that they go entirely by the milestones.</text>
    <choice text="Turn a few round" if="hero.strong" do="detour_keep"
            reply="The Emperor's baggage will arrive by way of a marsh. It will tell in the last battle."/>
    <choice text="Correct the figures" if="hero.learned" do="detour_keep"
            reply="Ibid adds a nought. The Emperor's baggage will be very late for the last battle."/>
    <choice text="Bribe the man with the chisel" do="detour_keep and gold-15"
            reply="He has never been offered one, and asks if there is a form. The Emperor's baggage will miss the last battle."/>
    <choice text="Take some paving home" do="army+15"
            reply="It is the best bit of the wall."/>
  </event>

  <event name="the_pigeon" repeat="false" art="road">
    <conditions>
      <condition type="ActionCondition" action="ride">
        <failCondition multiplier="0"/>
        <successCondition score="5"/>
      </condition>
    </conditions>
    <text>A pigeon is walking towards Tarry. It wears a message tube, which has been handed down in its family, and it lets {hero} know that it can manage, thank you.</text>
    <choice text="Read the message" do="event:the_message"/>
    <choice text="Carry it the rest of the way" if="hero.kind" do="gain:hereditary_pigeon and nb_finds_keep+ and event:the_message"
            reply="It pretends not to notice."/>
    <choice text="Enlist it, unread" do="gain:hereditary_pigeon and nb_finds_keep+"
            reply="It is made a corporal. The tube has rusted shut by the time that anyone thinks of it."/>
  </event>

  <event name="the_message" art="letter">
    <text>The paper is as soft as cloth. It says: “With you Thursday week. May be foggy. Will shout.”</text>
    <choice text="Post it on the abbey door" do="hope+20"
            reply="Nobody asks which Thursday."/>
    <choice text="Think about the fog" do="hope-5 and army+5"
            reply="{hero} thinks about it all the way home, and gets as far as a headache."/>
  </event>

  <event name="the_capital" repeat="false" art="road">
    <conditions>
      <condition type="ActionCondition" action="ride">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="brave">
        <successCondition multiplier="3"/>
      </condition>
    </conditions>
    <text>After ninety days {hero} reaches the capital, to ask about the Relief. It is a field. A shepherd thinks there used to be a kingdom, and that it sent its whole army off somewhere and never got it back.</text>
    <choice text="Come home, and say so" do="hope-15 and gain:old_colours and nb_finds_keep+"
            reply="He lets {hero} have the royal standard, which he had been using for lambs."/>
    <choice text="Come home, and say “Any day now”" do="hope+15"
            reply="{hero} does the voice."/>
  </event>

  <event name="oxs_bell" repeat="false" art="road">
    <conditions>
      <condition type="ActionCondition" action="ride">
        <failCondition multiplier="0"/>
        <successCondition score="12"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="kind">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>Brother Ox comes to a village where nobody is besieging anybody. They need a friar. There is a cottage, with a bench, and they have already put his name on the bell.</text>
    <choice text="Tell him that he may stay" do="del_hero and bread+20"
            reply="Every autumn a cart of apples is left at the edge of the Camp, and fired in."/>
    <choice text="Tell him that he is needed" do="gain:borrowed_bell and nb_finds_keep+"
            reply="“Of course,” he says. They make him take the bell."/>
  </event>

  <event name="supply_depot" repeat="false" art="road">
    <conditions>
      <condition type="ActionCondition" action="ride">
        <failCondition multiplier="0"/>
        <successCondition score="5"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="quick">
        <successCondition multiplier="3"/>
      </condition>
    </conditions>
    <text>{hero} finds a grey warehouse, a mile long, labelled FOR THE CONQUEST OF TARRY (SPARES). The clerk will issue anything to anyone who has the right form.</text>
    <choice text="Be gone before he finds the stamp" if="hero.quick" do="gain:wrong_form and nb_finds_keep+ and bread+10"
            reply="She takes a pad of the forms, and his lunch."/>
    <choice text="Fill in the form" if="hero.learned" do="gain:wrong_form and nb_finds_keep+ and gold+10"
            reply="The clerk says that it is the loveliest he has ever seen, and gives Ibid the rest of the pad."/>
    <choice text="Queue" do="bread+15 and hope-5"
            reply="After five months {hero} is issued with eleven thousand left-handed biscuits."/>
  </event>

  <event name="other_siege" cooldown="120" art="road">
    <conditions>
      <condition type="ActionCondition" action="ride">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <text>{hero} comes to Ombry, which was besieged for ninety years, and then relieved. The people sit about in the gap where the gate was. They ask, hungrily, what it is like at yours.</text>
    <choice text="Recruit them" do="army+15 and bread-10"
            reply="They climb in by night, and sleep properly for the first time in years."/>
    <choice text="Buy up their old stores" do="bread+15 and gold-10"
            reply="They throw in the bunting. It was used only once."/>
    <choice text="Ask what it was like, on the day" do="hope+10"
            reply="“Short,” says an old man. But he cannot stop smiling."/>
  </event>

  <event name="highwayman" cooldown="90" art="road">
    <conditions>
      <condition type="ActionCondition" action="ride">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <text>A highwayman stops {hero}. His family has had this road for generations, and this is the first traveller. He is reading from a card.</text>
    <choice text="Help him with the long words" if="hero.learned" do="gold+10"
            reply="He is so grateful that he delivers."/>
    <choice text="Draw" if="hero.brave" do="army+10 and gold+5"
            reply="He is thrilled, loses, and asks to join up."/>
    <choice text="Hand it over" do="gold-10 and hope+5"
            reply="He asks {hero} to sign the card, for his mother."/>
    <choice text="Outrun him" if="hero.quick" do="gold+15"
            reply="She comes round behind, and robs the cottage."/>
  </event>

  <event name="the_sea" cooldown="120" art="road">
    <conditions>
      <condition type="ActionCondition" action="ride">
        <failCondition multiplier="0"/>
        <successCondition score="3"/>
      </condition>
    </conditions>
    <text>The road stops at a moat so wide that {hero} cannot see the enemy. It is salty, and keeps trying to get up the beach, and falling back, and trying again.</text>
    <choice text="Bring home a bucket of it" do="hope+15"
            reply="It is put on show. People say that they know just how it feels."/>
    <choice text="Boil it for salt" do="gold+10 and bread+5"
            reply="Mrs Crumb tries a pinch in the soup, and it turns out to have had a flavour all along."/>
  </event>

  <event name="empty_road" art="road">
    <conditions>
      <condition type="ActionCondition" action="ride">
        <failCondition multiplier="0"/>
        <successCondition score="1" priority="0"/>
      </condition>
    </conditions>
    <text>{hero} goes to the top of the hill, and the top of the next. There is nobody on the road. There is a lark.</text>
    <choice text="Report the lark" do="hope+10"
            reply="It is taken as a sign."/>
    <choice text="Bring back the lark" do="bread+5 and hope-5"
            reply="It is taken as a starter."/>
  </event>
</events>
