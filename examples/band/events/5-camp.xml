<events>
  <event name="stew" repeat="false" do="!hero.ache">
    <conditions>
      <condition type="ActionCondition" action="camp">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <text>{hero} lays out the provisions: one onion, some string, and a piece of elven waybread left over from last time.</text>
    <choice text="Do something clever with the onion" if="hero.cook" do="knees+12"
            reply="There are three courses. Nobody asks about the noodles."/>
    <choice text="Boil everything" do="knees+6"
            reply="It is hot, and there is a lot of it."/>
    <choice text="Try the waybread">
      <result do="knees+11"
              reply="One bite feeds a man for a day. It tastes like a letter from a bank."/>
      <result do="knees+2"
              reply="The date on it is in Elvish, and so, all night, are you."/>
    </choice>
  </event>

  <event name="mushrooms" repeat="false" do="!hero.ache">
    <conditions>
      <condition type="ActionCondition" action="camp">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <text>{hero} has picked some mushrooms. They are either Ploughman's Comfort or Widow's Hurry. The book says to look for a faint air of smugness.</text>
    <choice text="Sort them properly" if="hero.cook" do="knees+11"
            reply="Half go in the pan. The other half get the rust off the axle."/>
    <choice text="Fry the lot">
      <result weight="2" do="knees+10"
              reply="Comfort, as it turns out."/>
      <result do="knees-3 and road+3"
              reply="Hurry. You cover a good deal of ground, from bush to bush."/>
    </choice>
    <choice text="Have toast" do="knees+5"
            reply="Nobody was ever sorry they had toast."/>
  </event>

  <event name="spring" repeat="false" do="!hero.ache">
    <conditions>
      <condition type="ActionCondition" action="camp">
        <failCondition multiplier="0"/>
        <successCondition score="5"/>
      </condition>
      <condition type="StateCondition" test="road above 50">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>{hero} finds a hot spring. It was a cold spring on Tuesday, which is worrying, but it is exactly knee deep.</text>
    <choice text="Soak until wrinkled" do="knees+13 and smoke+3"
            reply="It is hard to tell when to stop. The smoke gains on you meanwhile."/>
    <choice text="Poach some eggs in it" if="hero.cook" do="knees+12"
            reply="They come ready salted."/>
    <choice text="A quick dip" do="knees+7"
            reply="Several joints that had stopped speaking get back in touch."/>
  </event>

  <event name="armour" repeat="false" do="!hero.ache">
    <conditions>
      <condition type="ActionCondition" action="camp">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road below 50">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>{hero} has been wearing the old breastplate since you set out, and admits that it has shrunk, in the middle, as steel will.</text>
    <choice text="Leave it on a scarecrow" do="knees+8"
            reply="{hero} breathes out, for some time."/>
    <choice text="Roast a duck in it" if="hero.cook" do="knees+12"
            reply="It is the first time that it has kept anything tender."/>
    <choice text="Swap it for a tow" do="knees+3 and road+3"
            reply="The carter wants it for rhubarb."/>
  </event>

  <!-- A role's test may name an earlier role. -->
  <event name="wills" repeat="false" do="!hero.ache">
    <conditions>
      <condition type="ActionCondition" action="camp">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <role name="younger" test="younger.band"/>
    <role name="elder" test="elder.band and elder.years above younger.years"/>
    <text>While {hero} stirs the pot, {elder} makes a will. {younger}, a mere {younger.years}, is to have the good blanket, and has begun asking after that cough.</text>
    <choice text="Share the blanket now" do="knees+8"
            reply="It is not that good a blanket. It is a very good evening."/>
    <choice text="Cure the cough with broth" if="hero.cook" do="knees+11"
            reply="{younger} has seconds, and tries to look pleased."/>
  </event>

  <event name="pedlar" repeat="false" do="!hero.ache">
    <conditions>
      <condition type="ActionCondition" action="camp">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <text>A pedlar stops at the fire and offers {hero} a jar of troll liniment. It is not clear whether it is for trolls, by trolls, or of them.</text>
    <choice text="Rub it in" do="knees+1 and liniment"
            reply="It will work for four nights. The flies are leaving already."/>
    <choice text="Buy his sausages instead" do="knees+8"
            reply="The same question arises, but they are very good."/>
  </event>

  <event name="nap" repeat="false" do="!hero.ache">
    <conditions>
      <condition type="ActionCondition" action="camp">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <text>{hero} proposes to keep watch on the pot with both eyes shut, an old campaigner's trick.</text>
    <choice text="Allow twenty minutes" do="knees+7"
            reply='"I was not asleep," says {hero}, to nobody, in the wrong direction.'/>
    <choice text="Allow the afternoon" do="knees+12 and smoke+3"
            reply="Everybody joins in. The mountain keeps working."/>
  </event>

  <event name="haunch" repeat="false" do="!hero.ache">
    <conditions>
      <condition type="ActionCondition" action="camp">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road above 20">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>The smell of supper brings a family of ogres to the edge of the firelight. They have their own bowls. They look at {hero}, and at the pot, without deciding.</text>
    <choice text="Make it stretch" if="hero.cook" do="knees+10 and smoke-5"
            reply="They wash up, and rub your feet. The mountain approves of guests."/>
    <choice text="Share what there is" do="knees+4 and smoke-5"
            reply="Thin helpings, but the mountain approves of guests."/>
    <choice text="Eat very fast" do="knees+8"
            reply="They watch every spoonful, and wish you a good evening."/>
  </event>

  <event name="spellbook" repeat="false" do="!hero.ache">
    <conditions>
      <condition type="ActionCondition" action="camp">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <text>The wood is wet. {hero} has got through the matches, and the only dry paper is the spellbook.</text>
    <choice text="Use the page that is about fire" if="hero.wizard" do="knees+11"
            reply="{hero} reads it out, rather than burning it. That had not occurred to the others."/>
    <choice text="Tear out the index" do="knees+7"
            reply="It burns green, and warms you in alphabetical order."/>
    <choice text="Warm up against the ruby" do="knees+5"
            reply="It is like leaning on a cow with corners."/>
  </event>

  <event name="barn" repeat="false" do="!hero.ache">
    <conditions>
      <condition type="ActionCondition" action="camp">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road below 70">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>A farmer offers {hero} his hayloft. Or there are feather beds in the house, for anyone who happens to be famous.</text>
    <choice text="Happen to be famous" do="knees+13 and smoke+4"
            reply="You do the chorus, with actions. The mountain fumes."/>
    <choice text="Be nobody, in the hay" do="knees+7"
            reply="A hen sleeps on you without knowing who you are."/>
    <choice text="Offer to do the breakfasts" if="hero.cook" do="knees+11"
            reply="That gets you the beds, and an offer of marriage."/>
  </event>

  <event name="birthday" repeat="false" do="!hero.ache">
    <conditions>
      <condition type="ActionCondition" action="camp">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="turn above 4">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <role name="friend" test="friend.band"/>
    <text>It comes out that it is {friend}'s birthday. {hero} has an hour, a cup of flour, and a strong objection to more things being on fire.</text>
    <choice text="A cake, no candles" if="hero.cook" do="knees+12"
            reply="{friend} says you shouldn't have, and eats the plate clean."/>
    <choice text="A pancake, roughly" do="knees+7"
            reply="{friend} says it is the thought that counts, and chews the thought for some time."/>
  </event>

  <event name="hot_rocks" repeat="false" do="!hero.ache">
    <conditions>
      <condition type="ActionCondition" action="camp">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road above 65">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>There is no firewood this high up, and no need for any. {hero} puts the pan down on the path, and it begins to sizzle.</text>
    <choice text="Find the spot for a slow roast" if="hero.cook" do="knees+12"
            reply="It is just left of the boulder. {hero} marks it on the map."/>
    <choice text="Fry something, and lie on the rest" do="knees+8"
            reply="It gets right into the small of the back. You are turned every half hour."/>
  </event>

  <event name="scars" repeat="false" do="!hero.ache">
    <conditions>
      <condition type="ActionCondition" action="camp">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="turn above 6">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <role name="friend" test="friend.band"/>
    <text>Over supper, {hero} and {friend} compare scars. The manticore and the siege of Orm are both beaten by a sneeze, last spring, while reaching for a jar.</text>
    <choice text="Get the bandages out" do="knees+8"
            reply="You are all done up like parcels, and feel held together."/>
    <choice text="Make a mustard poultice" if="hero.cook" do="knees+11"
            reply="What is left over goes well with the ham."/>
  </event>

  <event name="quiet_camp" do="!hero.ache">
    <conditions>
      <condition type="ActionCondition" action="camp">
        <failCondition multiplier="0"/>
        <successCondition priority="0" score="1"/>
      </condition>
    </conditions>
    <text>{hero} gets the kettle on, and everybody's boots off.</text>
    <choice text="Sit down, with a noise">
      <result if="hero.cook" do="knees+9"
              reply="Dumplings. For a while nobody mentions a body part."/>
      <result if="hero.cook" do="knees+9"
              reply="There is a pie. There was nothing to make it from, but there is a pie."/>
      <result if="!hero.cook" do="knees+5"
              reply="Supper is black outside and cold inside, but it is had sitting down."/>
      <result if="!hero.cook" do="knees+5"
              reply="It is either tea or soup. It helps a little."/>
    </choice>
  </event>
</events>
