<events>
  <!-- Cards call these. The choice is offered once for each of the party, and asks the scheduler what that hero meets.
       An action that starts with _ is private: only outcomes request it. -->
  <event name="to_the_between" title="The Between" art="between">
    <text>The Between is two hundred yards of mud, thistles and things that fell short. It rewards a strong back. Who goes?</text>
    <choice each="who" show_if="who.party" if="!who.hurt" locked="In the infirmary" do="action:_forage for who"
            text="{who}, {who, select, sally {who knows the dry bits} monk {with the big basket} knight {on foot as usual} sapper {who dislikes sky} other {who has read about it}}"/>
  </event>

  <event name="to_the_camp" title="The Camp" art="camp">
    <text>The Camp has streets, a mayor and a Temporary Cathedral, all with guy ropes. It takes a sly tongue or a kind face. Who goes?</text>
    <choice each="who" show_if="who.party" if="!who.hurt" locked="In the infirmary" do="action:_visit for who"
            text="{who}, {who, select, sally {who has a stall there} monk {disguised as two men} knight {who refuses a disguise} sapper {from underneath} other {with a phrase book}}"/>
  </event>

  <event name="to_the_tunnels" title="The tunnels" art="tunnels">
    <text>Both sides have been undermining each other for so long that the ground is mostly corridor. It suits the handy and the learned. Who goes?</text>
    <choice each="who" show_if="who.party" if="!who.hurt" locked="In the infirmary" do="action:_delve for who"
            text="{who}, {who, select, sally {who keeps stock down there} monk {greased} knight {with his plume folded} sapper {who was born there} other {with a ball of string}}"/>
  </event>

  <event name="to_the_road" title="The road" art="road">
    <text>Past the last tent, the road goes over a hill, and nobody knows what it does then. It wants someone brave, or quick. Who goes?</text>
    <choice each="who" show_if="who.party" if="!who.hurt" locked="In the infirmary" do="action:_ride for who"
            text="{who}, {who, select, sally {on commission} monk {who will call it a pilgrimage} knight {making the noise of hooves} sapper {along the ditch} other {who has made a will}}"/>
  </event>

  <!-- Everybody is let out of prison, bed and disgrace for the last battle, so the farewells have their speakers. -->
  <event name="council_of_war" title="The council of war" art="gate" do="add_marshal and add_engineer and add_cook and add_abbess and add_heir">
    <text>Everyone is fetched, from cells, holes and sickbeds. Dally lines his men up beside yours, and they turn out to have the same drill. Over the hill, in step, comes the Enemy. Who commands?</text>
    <choice text="Marshal Ravelin: walls, and patience" do="character:ravelin and battle:the_enemy"
            reply="“Been facing the wrong way,” she says. “Soon fixed.”"/>
    <choice text="Miss Fulcrum: engines, and fuses" do="character:fulcrum and battle:the_enemy"
            reply="“Stand behind that line,” she says. “No, the other side of behind.”"/>
    <choice text="Mrs Crumb: everybody, at once" do="character:crumb and battle:the_enemy"
            reply="“Twenty thousand,” she says. “And they'll all want feeding after.”"/>
  </event>
</events>
