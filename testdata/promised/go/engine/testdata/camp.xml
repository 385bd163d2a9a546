<events>
  <event name="sleep" do="nights+">
    <conditions>
      <condition type="ActionCondition" action="rest">
        <failCondition multiplier="0"/>
        <successCondition score="1"/>
      </condition>
    </conditions>
  </event>

  <event name="midnight_snack" cooldown="1">
    <conditions>
      <condition type="ActionCondition" action="rest">
        <failCondition multiplier="0"/>
      </condition>
      <condition type="StateCondition" test="food above 0 and hero.knave">
        <failCondition multiplier="0"/>
        <successCondition priority="2" score="1"/>
      </condition>
    </conditions>
    <text>{hero} eyes the last {food} loaves.</text>
    <choice text="Look away" do="food-1" reply="That leaves {food}."/>
    <choice text="Cough" do="end:caught"/>
    <choice text="Join in" if="food above 5" do="food-2 and event:sleep"/>
  </event>
</events>
