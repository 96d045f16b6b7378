import { changeSettings, useOverview } from "../api/overview";
import { Switch } from "../ui/controls";
import { showRefusal } from "../ui/toast";

export function SoundSwitch() {
  return (
    <Switch
      label="Sound"
      isOn={useOverview().settings.playsSounds}
      onChange={(playsSounds) => changeSettings({ playsSounds }).catch(showRefusal)}
    />
  );
}
