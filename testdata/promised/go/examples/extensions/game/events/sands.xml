<events>
  <event name="cockles">
    <conditions>
      <condition type="ActionCondition" action="dig">
        <failCondition multiplier="0"/>
        <successCondition score="1"/>
      </condition>
    </conditions>
    <text>{hero} rakes the sand.</text>
    <choice text="Fill the basket" if="basket below 75" do="basket+25"/>
    <choice text="Fill it and go home" if="basket above 74" do="basket+25 and end:supper"/>
  </event>

  <event name="stranded" do="end:stranded">
    <conditions>
      <condition type="ActionCondition" action="dig">
        <failCondition multiplier="0"/>
      </condition>
      <condition type="TideCondition" is="high">
        <failCondition multiplier="0"/>
        <successCondition score="3"/>
      </condition>
    </conditions>
    <text>{hero} looks up, and the shore has gone.</text>
  </event>
</events>
