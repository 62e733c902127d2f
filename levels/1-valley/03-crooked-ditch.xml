<!-- The pipes only need turning, but the ditch that heads straight for the reservoir ends at a rock. -->
<level format="1" id="crooked-ditch" title="Crooked ditch" cols="7" rows="5" seconds="30" landscape="valley">
  <source col="1" row="0" facing="south" water="6"/>
  <reservoir col="5" row="4" facing="west" need="80"/>
  <rock col="0" row="3"/>
  <rock col="3" row="3"/>
  <rock col="4" row="3"/>
  <rock col="5" row="3"/>
  <rock col="0" row="4"/>
  <rock col="1" row="4"/>
  <rock col="6" row="4"/>
  <pipe col="1" row="1" kind="elbow" turn="270" mode="turnable"/>
  <pipe col="2" row="1" kind="straight" mode="turnable"/>
  <pipe col="3" row="1" kind="elbow" turn="180" mode="turnable"/>
  <pipe col="2" row="2" kind="elbow" turn="90" mode="turnable"/>
  <pipe col="3" row="2" kind="elbow" mode="turnable"/>
  <pipe col="4" row="2" kind="straight" turn="90" mode="turnable"/>
  <pipe col="5" row="2" kind="elbow" turn="180" mode="turnable"/>
  <pipe col="2" row="3" kind="straight" turn="90" mode="turnable"/>
  <pipe col="2" row="4" kind="elbow" turn="270" mode="turnable"/>
  <pipe col="3" row="4" kind="straight" turn="90" mode="turnable"/>
  <pipe col="4" row="4" kind="straight" turn="90" mode="turnable"/>
  <medals water="95"/>
  <say at="build" until="took">These pipes are laid already. Choose Build and lead the water: they turn to follow.</say>
  <solution>
    <pipe col="1" row="1" kind="elbow"/>
    <pipe col="2" row="1" kind="straight" turn="90"/>
    <pipe col="3" row="2" kind="elbow" turn="270"/>
    <pipe col="2" row="3" kind="straight"/>
    <pipe col="2" row="4" kind="elbow"/>
  </solution>
</level>
