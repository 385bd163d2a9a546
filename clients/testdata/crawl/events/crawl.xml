<events>
  <event name="gate" title="The cellar door" art="icon:dungeon-gate grey">
    <text>Somebody has to go down and see about the noise.</text>
    <choice text="The porter" note="Sturdy" do="character:porter and battle:rats"/>
    <choice text="The cook" note="Brings a ladle" do="character:cook and battle:rats"/>
  </event>
  <event name="shelf" title="A high shelf" art="icon:bookshelf brown">
    <text>Something up there is wrapped in a cloth.</text>
    <choice text="Reach for it" reply="It comes down, and so do you."
            do="battle.health-4 and gain:sweep and relic:pot_lid and event:pedlar"/>
  </event>
  <event name="pedlar" title="A pedlar" art="icon:swap-bag yellow">
    <text>He has been down here for some time, and trade is slow.</text>
    <choice text="See his wares" do="shop:4 of loot plus 1 of trinket for coins and remove:any and event:stove"/>
  </event>
  <event name="stove" title="A warm stove" art="icon:campfire orange">
    <text>There is time to sit, and to sharpen something.</text>
    <choice text="Rest" do="battle.health+10 and upgrade:any and battle:lair"/>
  </event>
</events>
