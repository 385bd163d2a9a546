<events>
  <event name="inn" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="amends">
        <failCondition multiplier="0"/>
        <successCondition score="5"/>
      </condition>
      <condition type="StateCondition" test="road below 50 and oddy.grudge">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>{oddy} of the Three Tuns has kept your bill. It lists nine dinners, one chandelier (swung on), and thirty years of the room, as {hero} never gave back the key.</text>
    <choice text="Say sorry, and mean it" if="hero.kind" do="smoke-8 and knees-2 and !oddy.grudge and nb_amends+"
            reply="She has a good cry, and knocks off the dinners. The smoke thins."/>
    <choice text="Work it off in the scullery" if="!hero.proud" do="smoke-7 and knees-5 and !oddy.grudge and nb_amends+"
            reply="Some of the plates are yours. The smoke thins."/>
    <choice text="Query the chandelier" do="smoke+2 and knees-1"
            reply="She fetches it. The mountain rumbles for the prosecution."/>
  </event>

  <event name="goblins" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="amends">
        <failCondition multiplier="0"/>
        <successCondition score="5"/>
      </condition>
    </conditions>
    <text>The ballad calls it the Rout of the Goblin Horde. {snell}, the {snell.title}, tells {hero} that it was a wedding.</text>
    <choice text="Bake the cake they never got to cut" if="hero.cook" do="smoke-9 and knees-3 and !snell.grudge and nb_amends+"
            reply="The couple have been waiting. They cut it with their grandchildren, under a clearing sky."/>
    <choice text="Apologise to each guest in turn" if="!hero.proud" do="smoke-7 and knees-6 and !snell.grudge and nb_amends+"
            reply="It was, in fairness, a horde. The smoke thins."/>
    <choice text="Regret any confusion" do="smoke-3 and knees-2"
            reply="It is minuted. The mountain abstains."/>
  </event>

  <event name="porter" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="amends">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road above 25">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>Four of you went up the mountain, but "three" scanned better. {tansy}, who carried the ruby all the way down, opens her door and looks at {hero}.</text>
    <!-- add_ brings in a character whom cast.csv marks absent. She is a hero, so she gets an action each turn. -->
    <choice text="Promise her a verse of her own" if="!hero.proud" do="smoke-5 and knees-3 and add_tansy and nb_amends+"
            reply='"Two," she says, and gets her boots. {tansy} joins you, as strong as ever. Even the mountain is relieved.'/>
    <choice text="Ask for tips on lifting" do="knees+3 and smoke+2"
            reply='"Use your legs," she says, through the door. It helps, but the mountain expected more.'/>
  </event>

  <event name="bard" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="amends">
        <failCondition multiplier="0"/>
        <successCondition score="5"/>
      </condition>
    </conditions>
    <text>{hero} finds {fyfe}, who wrote the ballad, living in a house shaped like a lute. He asks if you have come about a sequel.</text>
    <!-- A name that starts inc_ is a timer: once set, it gains 1 each turn. See new_ballad. -->
    <choice text="Tell him what really happened" if="!hero.proud" do="inc_rewrite=1 and smoke-5 and knees-3 and nb_amends+"
            reply='He goes white, and asks for three days and a rhyme for "negligence". The mountain waits.'/>
    <choice text="Have him sing the good bit" do="knees+7 and smoke+4"
            reply="You feel thirty again. So does the mountain."/>
  </event>

  <!-- Only a proud hero gets this, and it takes the trait away. -->
  <event name="hardest_word" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="amends">
        <failCondition multiplier="0"/>
        <successCondition score="12"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="proud">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>{hero} once arm-wrestled a blacksmith for his anvil, and kicked him under the table. Here he is. She opens her mouth. A vein stands out. "I am s," she says.</text>
    <choice text="Lift with the knees" do="!hero.proud and smoke-9 and knees-7 and nb_amends+"
            reply='"Orry." Birds leave the trees, and the smoke falters. She will be able to do it again.'/>
    <choice text='"...still stronger than you"' do="knees+3 and smoke+3"
            reply="She feels much better. The mountain does not."/>
  </event>

  <!-- The event that this one calls has a role of the same name, so it keeps the same character. -->
  <event name="doorstep" cooldown="3">
    <conditions>
      <condition type="ActionCondition" action="amends">
        <failCondition multiplier="0"/>
        <successCondition score="3"/>
      </condition>
    </conditions>
    <role name="victim" test="victim.grudge"/>
    <text>{victim}, the {victim.title}, has come a long way to be apologised to, and has brought a folding chair. {hero} is not sure which time this is about.</text>
    <choice text="Ask" do="event:the_list"/>
    <choice text="Apologise for things in general">
      <result weight="3" if="hero.kind" do="smoke-7 and knees-2 and !victim.grudge and nb_amends+"
              reply="{hero} looks so wretched that {victim} offers the chair. The smoke thins."/>
      <result if="!hero.proud" do="smoke-5 and knees-3 and !victim.grudge"
              reply="It covers most of it. The smoke thins a little."/>
      <result weight="2" if="!hero.kind" do="smoke+2 and knees-3"
              reply="{hero} confesses to two things that {victim} had not known about. Nor had the mountain."/>
    </choice>
  </event>

  <event name="the_list">
    <role name="victim" test="victim.grudge"/>
    <text>{victim} unrolls a list. It goes down the path and under the gate. {hero} is invited to kneel.</text>
    <choice text="Kneel to the end" if="!hero.proud" do="smoke-8 and knees-6 and !victim.grudge and nb_amends+"
            reply="{victim} forgives you, and helps {hero} up. The smoke thins."/>
    <choice text="Initial each page" do="smoke-5 and knees-2"
            reply="It is received without prejudice. The smoke thins a little."/>
  </event>

  <event name="frog" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="amends">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="wizard">
        <successCondition multiplier="2"/>
      </condition>
    </conditions>
    <text>The mayor whom Mungo turned into a frog "until Thursday" is still a frog. He has been re-elected six times. He regards {hero} from the civic bucket.</text>
    <choice text="Turn him back" if="hero.wizard" do="smoke-8 and knees-3 and nb_amends+"
            reply="He thanks you, eats a fly, and loses his majority. The smoke thins."/>
    <choice text="Dig him a proper pond" do="smoke-6 and knees-6 and nb_amends+"
            reply="He declares it open. The smoke thins."/>
    <choice text="Say that you never said which Thursday" do="smoke+2"
            reply="The mountain has heard that one."/>
  </event>

  <event name="sword" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="amends">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <text>A lady in a lake would like her sword back. It was a loan. {hero} has been using it to prop up runner beans.</text>
    <choice text="Wade out and hand it over" do="smoke-7 and knees-5 and nb_amends+"
            reply="An arm rises, takes it, and picks off a tendril. The smoke thins."/>
    <choice text="Throw it from here">
      <result if="hero.strong" do="smoke-7 and knees-1 and nb_amends+"
              reply="She catches it in the next county. It counts, and the smoke thins."/>
      <result do="smoke-5 and knees-1"
              reply="A splash, and a receipt. The smoke thins a little."/>
      <result if="!hero.strong" do="smoke+3 and knees-1"
              reply='"Ow," says the lake. The mountain rumbles.'/>
    </choice>
  </event>

  <event name="prince" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="amends">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <text>The prince you rescued from a tower tells {hero} that he lived there. He has been too polite to go back, and has had to be king.</text>
    <choice text="Listen to all of it" if="hero.kind" do="smoke-8 and knees-2 and nb_amends+"
            reply="Nobody has ever asked. He abdicates after tea, and the smoke thins."/>
    <choice text="Burgle him back in" if="hero.sly" do="smoke-7 and knees-3 and nb_amends+"
            reply="His book is still open at the page. The smoke thins."/>
    <choice text="Carry his things up the tower" do="smoke-6 and knees-6 and nb_amends+"
            reply="He collects anvils. The smoke thins, slowly."/>
  </event>

  <event name="bees" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="amends">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="pargeter.grudge">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>You once ended a siege by throwing beehives over a wall. {pargeter} has forgiven you, he tells {hero}, but he cannot speak for the bees.</text>
    <choice text="Address the hives, hat in hand">
      <result weight="3" if="!hero.proud" do="smoke-7 and knees-2 and !pargeter.grudge and nb_amends+"
              reply="The hum drops by a tone, and so does the mountain."/>
      <result weight="2" if="!hero.kind" do="road+2 and knees-6"
              reply="The bees are not ready. {hero} covers a surprising amount of road."/>
    </choice>
    <choice text="Plant them a field of clover" do="smoke-6 and knees-6 and !pargeter.grudge and nb_amends+"
            reply="It is all bending. The smoke thins."/>
  </event>

  <event name="dark_lord" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="amends">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road above 40">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>The Dread Lord Vorn, whom you overthrew, keeps an allotment. He tells {hero} he does not miss the throne, but you did not have to laugh at the helmet.</text>
    <choice text='"It was a good helmet"' if="!hero.proud" do="smoke-7 and knees-2 and nb_amends+"
            reply="He has it in the shed. He puts it on for you, and nobody breathes. The smoke thins."/>
    <choice text="Dig his potatoes instead" do="smoke-5 and knees-6"
            reply="He calls you his minion, shyly. The smoke thins a little."/>
  </event>

  <event name="abbey" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="amends">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road above 30 and ulla.grudge">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>The Silent Sisters were two days short of a century without a word when {hero} fell through the roof and asked for the stairs. {ulla}, without thinking, said "On the left".</text>
    <choice text="Apologise in mime" if="!hero.proud" do="smoke-7 and knees-4 and !ulla.grudge and nb_amends+"
            reply="The roof is hard to convey, but she nods. The mountain hushes."/>
    <choice text="Mend the roof, quietly" do="smoke-6 and knees-6 and !ulla.grudge and nb_amends+"
            reply="{hero} hits a thumb, and says nothing. They are impressed, and the smoke thins."/>
  </event>

  <event name="mountain" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="amends">
        <failCondition multiplier="0"/>
        <successCondition score="7"/>
      </condition>
      <condition type="StateCondition" test="road above 70">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>It occurs to you that nobody has apologised to the mountain. {hero} finds a likely crack, and clears a throat.</text>
    <choice text='"We never asked what it was for"' if="!hero.proud" do="smoke-9 and knees-3 and nb_amends+"
            reply="A long, warm sigh comes out, smelling of eggs."/>
    <choice text="Give it a pat" do="smoke-5 and knees-1"
            reply="The smoke thins a little. Nobody has patted it before."/>
  </event>

  <event name="horse" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="amends">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road above 55">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>In a high meadow stands the horse you told to wait. {hero} had only meant for ten minutes.</text>
    <choice text='"Good boy. You can stop now"' if="!hero.proud" do="smoke-8 and knees-2 and nb_amends+"
            reply="He lies down at once, with a sound like a dropped wardrobe. The smoke thins."/>
    <choice text="Ask for one last pull" do="road+5 and smoke+3"
            reply="He gives it gladly, which is worse. The mountain rumbles."/>
  </event>

  <event name="letters">
    <conditions>
      <condition type="ActionCondition" action="amends">
        <failCondition multiplier="0"/>
        <successCondition priority="0" score="1"/>
      </condition>
    </conditions>
    <text>Nobody here has been wronged by you, so {hero} walks to the post with a letter for somebody who has.</text>
    <choice text="Send it">
      <result if="hero.kind" do="smoke-6 and knees-3"
              reply="Eleven pages, somewhat damp. The smoke thins."/>
      <result if="hero.kind" do="smoke-5 and knees-3"
              reply="It has a seed cake in it. The smoke thins."/>
      <result if="!hero.kind and !hero.proud" do="smoke-5 and knees-3"
              reply="It is unsigned, from habit. The smoke thins a little."/>
      <result if="hero.proud" do="smoke-2 and knees-3"
              reply='"Sir: things occurred." The smoke thins by a wisp.'/>
    </choice>
  </event>
</events>
