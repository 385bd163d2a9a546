<events>
  <event name="first_tent" art="tunnels">
    <conditions>
      <condition type="ActionCondition" action="delve">
        <failCondition multiplier="0"/>
        <successCondition score="1" priority="5"/>
      </condition>
      <condition type="StateCondition" test="robin_keep=3">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>Under the Temporary Cathedral, {hero} finds a small striped tent, holding up the nave. Inside are a camp bed and a dispatch case. The case is under the tent pole.</text>
    <choice text="Prop the pole properly" if="hero.handy" do="robin_keep=4 and >_the_orders"
            reply="It is the first foundation that the cathedral has ever had."/>
    <choice text="Hold up the cathedral for a moment" if="hero.strong" do="robin_keep=4 and hero.hurt and >_the_orders"
            reply="{hero} comes home two inches shorter, with the case."/>
    <choice text="Read it where it lies" if="hero.learned" do="robin_keep=4 and >_the_orders"
            reply="Ibid copies it out, checks it, and for the first time ever adds no notes."/>
    <choice text="Pull" do="robin_keep=4 and gold-15 and !neighbourly and >_the_orders"
            reply="The spire now points at Tarry. You are sent the bill."/>
  </event>

  <event name="knocking" cooldown="70" art="tunnels">
    <conditions>
      <condition type="ActionCondition" action="delve">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="turn above 20 and has_engineer">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>The knocking is Foreman Grubb and sixty enemy miners, directly under the east tower, stacking barrels. He tells {hero} that it is nothing personal, and to mind the fuse.</text>
    <choice text="Fetch the Garrison" do="battle:countermine"/>
    <choice text="Move their plumb line" if="hero.handy" do="army+10"
            reply="They come up in their own canteen."/>
    <choice text="Let them have the tower" do="army-15"
            reply="It was not one of your favourites."/>
  </event>

  <event name="molls_shortcut" repeat="false" art="tunnels">
    <conditions>
      <condition type="ActionCondition" action="delve">
        <failCondition multiplier="0"/>
        <successCondition score="12"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="handy">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>Moll finds her great-grandmother's pick, stuck in the face of a tunnel that was going to come out in open country. Chalked beside it is “Two more yards”. It would only ever fit one.</text>
    <choice text="Let her dig, and go" do="del_hero and hope+20"
            reply="A year later a postcard comes over the wall. It has a picture of a hill. It says “Bit draughty.”"/>
    <choice text="Ask her to bring the pick home" do="gain:grannys_pick and nb_finds_keep+"
            reply="She looks at the two yards for a while. “Right,” she says."/>
  </event>

  <event name="lost_patrol" repeat="false" art="tunnels">
    <conditions>
      <condition type="ActionCondition" action="delve">
        <failCondition multiplier="0"/>
        <successCondition score="5"/>
      </condition>
    </conditions>
    <text>{hero} is challenged by six pale men with enormous eyes. Their ancestors were told to guard this corner until further notice. They ask if this is it.</text>
    <choice text="“It is. Come upstairs”" do="gain:lost_patrol and nb_finds_keep+ and bread-5"
            reply="They think the sky is badly propped, but will serve on nights."/>
    <choice text="“Not yet. Carry on”" do="army+10 and hope-5"
            reply="They are so relieved. They would not have known what to do."/>
  </event>

  <event name="drowned_library" repeat="false" art="tunnels">
    <conditions>
      <condition type="ActionCondition" action="delve">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="learned">
        <successCondition multiplier="3"/>
      </condition>
    </conditions>
    <text>Behind a fall of earth is the old town library, which went down in year 88. {hero} can carry one armful before the roof follows it.</text>
    <choice text="&lt;i>Sieges, and How They End&lt;/i>" if="hero.learned" do="gain:last_chapter and nb_finds_keep+"
            reply="Ibid had not known that they did."/>
    <choice text="The cookery shelf" do="bread+10 and hope-5"
            reply="People read it aloud in the evenings, and ask what an orange was."/>
    <choice text="Anything with gilt on" do="gold+15"
            reply="It is mostly sermons, but the gilt comes off."/>
  </event>

  <event name="cave_in" cooldown="70" art="tunnels">
    <conditions>
      <condition type="ActionCondition" action="delve">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <role name="mate" test="mate.party and !mate.hurt"/>
    <text>{mate} has come along to hold the lamp, and is holding it when the roof comes down. {hero} can see one boot, and the week's takings of mushrooms. More is about to fall.</text>
    <choice text="Lift the roof" if="hero.strong" do="bread+10 and hope+5"
            reply="There is time for {mate}, the mushrooms and the lamp."/>
    <choice text="Dig for the boot" do="mate.hurt and hope+5"
            reply="{mate} is on the end of it, and will mend."/>
    <choice text="Save the mushrooms" do="bread+20 and del_mate and hope-10"
            reply="They feed four hundred children. {hero} cannot eat them."/>
  </event>

  <event name="rat_embassy" cooldown="90" art="tunnels">
    <conditions>
      <condition type="ActionCondition" action="delve">
        <failCondition multiplier="0"/>
        <successCondition score="3"/>
      </condition>
      <condition type="StateCondition" test="turn above 20">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>{hero} is shown into the presence of the Rat King, who is eleven rats and a napkin ring. They have been besieging the granary since year 2, and feel that you two have a lot in common.</text>
    <choice text="Address them in the proper plural" if="hero.learned" do="bread+15 and !rats"
            reply="Nobody has ever got it right before. They remit a year's tribute."/>
    <choice text="Tread on them" do="battle:granary"/>
    <choice text="Leave a present" do="bread-10 and gold+15"
            reply="They give you some shiny round things that they have no use for."/>
  </event>

  <event name="wine_cellar" cooldown="90" art="tunnels">
    <conditions>
      <condition type="ActionCondition" action="delve">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <text>A wrong turning brings {hero} up inside General Dally's wine cellar. An enemy sapper is just leaving by another hole, with your silver.</text>
    <choice text="Nod, and take the claret" do="hope+15 and gold-5"
            reply="Professionals do not get in each other's way."/>
    <choice text="Swap sacks in the dark" if="hero.sly" do="gold+15 and hope+5"
            reply="He goes home with forty pounds of tunnel."/>
    <choice text="Arrest him">
      <result weight="2" if="hero.strong" do="gold+15"
              reply="He comes quietly, under one arm."/>
      <result weight="1" do="gold+10"
              reply="He points out that it is his side's cellar, but gives back the spoons."/>
      <result weight="1" do="hero.hurt"
              reply="He has the soup tureen, and knows how to use it."/>
    </choice>
  </event>

  <event name="the_dark" cooldown="90" art="tunnels">
    <conditions>
      <condition type="ActionCondition" action="delve">
        <failCondition multiplier="0"/>
        <successCondition score="2"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="timid">
        <successCondition multiplier="3"/>
      </condition>
    </conditions>
    <text>The lamp goes out. {hero} is a mile from anywhere, and something is breathing.</text>
    <choice text="Scream" if="hero.timid" do="army+15"
            reply="It carries through nine miles of tunnel. The enemy's miners come out on strike."/>
    <choice text="Say good evening" do="event:the_hermit"/>
    <choice text="Go home, by feel" do="hope-5"
            reply="It was probably an echo. It says goodbye."/>
  </event>

  <event name="the_hermit" art="tunnels">
    <text>It is an old woman who went down for coal in her youth, and found that she liked the quiet. She asks {hero} which side is winning, and then which sides there are.</text>
    <choice text="Tell her everything" do="hope-5 and gold+15"
            reply="She laughs until she has to be patted, and pays for the entertainment with a lump of something yellow."/>
    <choice text="Ask what she lives on" do="bread+15"
            reply="She shows {hero} where the cheeses end up that nobody catches."/>
  </event>

  <event name="mushrooms" art="tunnels">
    <conditions>
      <condition type="ActionCondition" action="delve">
        <failCondition multiplier="0"/>
        <successCondition score="1" priority="0"/>
      </condition>
    </conditions>
    <text>Nothing is stirring in the tunnels. {hero} comes to a fork, where one way smells of mushrooms and the other of saltpetre.</text>
    <choice text="Mushrooms" do="bread+10"
            reply="Most of them are the kind that you can eat twice."/>
    <choice text="Saltpetre" do="army+10"
            reply="Miss Fulcrum tastes it, and is delighted."/>
  </event>
</events>
