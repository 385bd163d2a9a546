<event name="purse">
  <conditions>
    <condition type="ActionCondition" action="scout"><successCondition score="1"/></condition>
  </conditions>
  <text>{hero} finds a purse.</text>
  <choice text="Keep it" do="gold+5" reply="Nobody saw."/>
</event>
