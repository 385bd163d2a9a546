<events>
  <event name="shore" title="The shore">
    <text>Who takes the boat across?</text>
    <choice text="The rower" do="character:rower and battle:shallows"/>
    <choice text="The pilot" do="character:pilot and battle:shallows"/>
  </event>
  <event name="island" title="An island">
    <text>There is a stall here, and a smith.</text>
    <choice text="Land"
            do="battle.health-2 and gain:splash and relic:lamp and shop:3 of ware plus 1 of charm for coins and remove:any and upgrade:any and battle:deep"/>
  </event>
</events>
