<events>
  <!-- After each card the scheduler looks for an end-of-turn event. This silent one is what it usually finds. -->
  <event name="quiet_year">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition score="100"/>
      </condition>
    </conditions>
  </event>

  <event name="sickbed" cooldown="4" art="walls">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition score="30"/>
      </condition>
    </conditions>
    <role name="patient" test="patient.hurt"/>
    <text>{hero} visits {patient} in the infirmary, and eats the grape. The surgeon can do a quick job or a cheap one.</text>
    <choice text="Pay for the clean saw" do="gold-5 and !patient.hurt"
            reply="{patient} is up in a week, with everything on the right way round."/>
    <choice text="Try soup" do="bread-5 and !patient.hurt"
            reply="{patient} recovers, to avoid more of it."/>
  </event>

  <event name="old_grudge" art="walls">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition score="20"/>
      </condition>
    </conditions>
    <role name="sulker" test="sulker.sulking"/>
    <text>{sulker} has not spoken since the business with the turnips, and has chalked a line down the heroes' dormitory. The stove is on one side, and the door on the other. {hero} would like to go out.</text>
    <choice text="Award a medal for finding turnips" do="gold-5 and !sulker.sulking"
            reply="It is the shape of a turnip. It is worn in bed."/>
    <choice text="Let them besiege each other" do="army+5 and hope-5 and !sulker.sulking"
            reply="It is over in three days. Nobody in Tarry can understand how."/>
  </event>

  <event name="ballad" cooldown="80" art="walls">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition score="2"/>
      </condition>
      <condition type="StateCondition" test="nb_finds_keep above 2">
        <failCondition multiplier="0"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="vain">
        <successCondition multiplier="3"/>
      </condition>
    </conditions>
    <role name="patron" test="patron.court"/>
    <text>There is a ballad going round about {hero}, with forty verses. In thirty-nine of them {patron} is the comic relief, and would like it stopped.</text>
    <choice text="Ban it" do="hope-5 and gold+10"
            reply="Sales treble. You take a percentage."/>
    <choice text="Ask for a verse about yourself" do="hope+10 and army-5"
            reply="Not much rhymes with Governor, and they have found all of it."/>
  </event>

  <event name="night_watch" cooldown="80" art="walls">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition score="2"/>
      </condition>
      <condition type="StateCondition" test="age above 10">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>You cannot sleep, and find {hero} on the wall, looking at the ten thousand little fires. “Do you ever think,” says {hero}, “that they're looking at ours?”</text>
    <choice text="Hold up the lantern" do="hope+10 and army-5"
            reply="After a moment, a long way off, somebody holds up theirs."/>
    <choice text="“Go to bed”" do="army+5"
            reply="You stay a while longer yourself."/>
  </event>

  <event name="heroes_pay" cooldown="80" art="walls">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition score="2"/>
      </condition>
      <condition type="StateCondition" test="turn above 25">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <role name="mate" test="mate.party"/>
    <text>{hero} and {mate} have been elected to tell you that the heroes have formed a union. They want danger money, or failing that, less danger.</text>
    <choice text="Danger money" do="gold-10 and army+10"
            reply="They work out the rate, and ask if there is any more danger going."/>
    <choice text="A title each" do="hope+5 and army-5"
            reply="They are now Acting Heroes."/>
  </event>

  <event name="after_the_battle" cooldown="50" art="walls">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition score="10"/>
      </condition>
      <condition type="StateCondition" test="fought and battle_won">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <role name="mate" test="mate.party"/>
    <text>{hero} and {mate} each claim to have won the last battle, and have brought the same helmet to prove it. It still has a puzzled enemy private in it.</text>
    <choice text="Give them half each" do="army+10 and bread-5"
            reply="He spends alternate weeks with them, and puts on a stone."/>
    <choice text="Send him home" do="neighbourly"
            reply="He asks for a note, to say where he has been."/>
  </event>
</events>
