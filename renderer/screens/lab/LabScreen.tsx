import { GameSelect } from '@renderer/parts/setup/GamePicker';
import { Screen } from '@renderer/ui/Screen';
import { ComparisonList } from './comparisons/ComparisonList';

export function LabScreen() {
  return (
    <Screen
      title="Lab"
      subtitle="Play a new version against an old one, or both against other bots."
      actions={<GameSelect />}
    >
      <ComparisonList />
    </Screen>
  );
}
