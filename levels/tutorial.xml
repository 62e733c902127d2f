<!-- Teaches each control in turn. It is no part of the campaign, and can be played again. -->
<level format="1" id="tutorial" title="How to play" cols="7" rows="4" seconds="30">
  <source col="1" row="0" facing="south" water="5"/>
  <reservoir col="5" row="3" facing="north" need="70"/>
  <rock col="0" row="3"/>
  <rock col="1" row="3"/>
  <rock col="2" row="3"/>
  <rock col="6" row="3"/>
  <dock kind="straight" count="4"/>
  <dock kind="elbow" count="2"/>

  <say at="next" audience="dwell">Hello! To choose something, look at it until its ring fills. Look away, and nothing happens. Try it on Next.</say>
  <say at="next" audience="click">Hello! To choose something, click or touch it. You never need to drag or hold. Try it on Next.</say>
  <say at="next" audience="gaze-and-switch">Hello! To choose something, look at it and press your switch. Try it on Next.</say>
  <say at="next" audience="one-switch">Hello! Things light up in turn. Press your switch when the one you want is lit. Try it on Next.</say>
  <say at="next" audience="two-switches">Hello! Your first switch moves the light on. Your second chooses what is lit. Try it on Next.</say>
  <say who="elk" at="rest" until="rested">Rest eyes turns everything else off, for as long as you like. Choose it now, and then choose Wake up.</say>
  <say who="pupfish" at="build" until="took">My reservoir is dry, and I am a fish! Please bring me the tank's water. Choose Build.</say>
  <say at="cell.2.2" until="placed">The ring is the tip of your pipe. Choose where it should go, and the pipe follows.</say>
  <say who="elk" at="look" until="rested">Want to think? Choose Just look. Then you can study the board, and nothing will change.</say>
  <say who="elk" at="undo" until="undone">Changed your mind? Undo takes back any move, and costs nothing. Try it.</say>
  <say until="solved">Now lead the pipe to the reservoir. The arrows point to each step.</say>
  <say who="pupfish" at="water" until="opened">All joined! Choose Start water to open the valve.</say>
  <say who="pupfish" when="opened" at="cell.5.3" until="stopped">Here it comes! Fill me up to the gold line.</say>
  <say who="elk" when="spilled" until="stopped">A spill does no harm. The tank fills again for every try.</say>

  <solution>
    <pipe col="1" row="1" kind="straight"/>
    <pipe col="1" row="2" kind="elbow"/>
    <pipe col="2" row="2" kind="straight" turn="90"/>
    <pipe col="3" row="2" kind="straight" turn="90"/>
    <pipe col="4" row="2" kind="straight" turn="90"/>
    <pipe col="5" row="2" kind="elbow" turn="180"/>
  </solution>
</level>
