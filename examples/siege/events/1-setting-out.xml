<events>
  <!-- Cards call these. The choice names a hero, and asks the scheduler what that hero meets. -->
  <event name="to_the_between" art="between">
    <text>The Between is two hundred yards of mud, thistles and things that fell short. It rewards a strong back. Who goes?</text>
    <choice text="Sally Port, who knows the dry bits" if="has_sally and !sally.hurt" do="action:forage for sally"/>
    <choice text="Brother Ox, with the big basket" if="has_monk and !monk.hurt" do="action:forage for monk"/>
    <choice text="Sir Bevis, on foot as usual" if="has_knight and !knight.hurt" do="action:forage for knight"/>
    <choice text="Moll Deeping, who dislikes sky" if="has_sapper and !sapper.hurt" do="action:forage for sapper"/>
    <choice text="Ibid, who has read about it" if="has_scholar and !scholar.hurt" do="action:forage for scholar"/>
  </event>

  <event name="to_the_camp" art="camp">
    <text>The Camp has streets, a mayor and a Temporary Cathedral, all with guy ropes. It takes a sly tongue or a kind face. Who goes?</text>
    <choice text="Sally Port, who has a stall there" if="has_sally and !sally.hurt" do="action:visit for sally"/>
    <choice text="Brother Ox, disguised as two men" if="has_monk and !monk.hurt" do="action:visit for monk"/>
    <choice text="Sir Bevis, who refuses a disguise" if="has_knight and !knight.hurt" do="action:visit for knight"/>
    <choice text="Moll Deeping, from underneath" if="has_sapper and !sapper.hurt" do="action:visit for sapper"/>
    <choice text="Ibid, with a phrase book" if="has_scholar and !scholar.hurt" do="action:visit for scholar"/>
  </event>

  <event name="to_the_tunnels" art="tunnels">
    <text>Both sides have been undermining each other for so long that the ground is mostly corridor. It suits the handy and the learned. Who goes?</text>
    <choice text="Sally Port, who keeps stock down there" if="has_sally and !sally.hurt" do="action:delve for sally"/>
    <choice text="Brother Ox, greased" if="has_monk and !monk.hurt" do="action:delve for monk"/>
    <choice text="Sir Bevis, with his plume folded" if="has_knight and !knight.hurt" do="action:delve for knight"/>
    <choice text="Moll Deeping, who was born there" if="has_sapper and !sapper.hurt" do="action:delve for sapper"/>
    <choice text="Ibid, with a ball of string" if="has_scholar and !scholar.hurt" do="action:delve for scholar"/>
  </event>

  <event name="to_the_road" art="road">
    <text>Past the last tent, the road goes over a hill, and nobody knows what it does then. It wants someone brave, or quick. Who goes?</text>
    <choice text="Sally Port, on commission" if="has_sally and !sally.hurt" do="action:ride for sally"/>
    <choice text="Brother Ox, who will call it a pilgrimage" if="has_monk and !monk.hurt" do="action:ride for monk"/>
    <choice text="Sir Bevis, making the noise of hooves" if="has_knight and !knight.hurt" do="action:ride for knight"/>
    <choice text="Moll Deeping, along the ditch" if="has_sapper and !sapper.hurt" do="action:ride for sapper"/>
    <choice text="Ibid, who has made a will" if="has_scholar and !scholar.hurt" do="action:ride for scholar"/>
  </event>

  <!-- Everybody is let out of prison, bed and disgrace for the last battle, so the farewells have their speakers. -->
  <event name="council_of_war" art="gate" do="add_marshal and add_engineer and add_cook and add_abbess and add_heir">
    <text>Everyone is fetched, from cells, holes and sickbeds. Dally lines his men up beside yours, and they turn out to have the same drill. Over the hill, in step, comes the Enemy. Who commands?</text>
    <choice text="Marshal Ravelin: walls, and patience" do="character:ravelin and battle:the_enemy"
            reply="“Been facing the wrong way,” she says. “Soon fixed.”"/>
    <choice text="Miss Fulcrum: engines, and fuses" do="character:fulcrum and battle:the_enemy"
            reply="“Stand behind that line,” she says. “No, the other side of behind.”"/>
    <choice text="Mrs Crumb: everybody, at once" do="character:crumb and battle:the_enemy"
            reply="“Twenty thousand,” she says. “And they'll all want feeding after.”"/>
  </event>
</events>
