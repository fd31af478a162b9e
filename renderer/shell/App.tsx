import { Notifications } from '@mantine/notifications';
import { ApprovalDialog } from '../approval/ApprovalDialog';
import { ReplayFileScreen } from '../debugging/ReplayFileScreen';
import { DesignerScreen } from '../designer/DesignerScreen';
import { EntriesScreen } from '../entries/EntriesScreen';
import { EntryMatchesScreen } from '../entries/EntryMatchesScreen';
import { EntryScreen } from '../entries/EntryScreen';
import { GradingScreen } from '../grading/GradingScreen';
import { NewGradingScreen } from '../grading/NewGradingScreen';
import { ComparisonScreen } from '../lab/ComparisonScreen';
import { LabScreen } from '../lab/LabScreen';
import { NewComparisonScreen } from '../lab/NewComparisonScreen';
import { SideBySideScreen } from '../lab/SideBySideScreen';
import { TestPlayScreen } from '../map-judging/TestPlayScreen';
import { MapsScreen } from '../maps/MapsScreen';
import { MatchesScreen } from '../matches/MatchesScreen';
import { goBack, type Route, useRoute } from '../navigation/routes';
import { NewTournamentScreen } from '../new-tournament/NewTournamentScreen';
import { QuickMatchScreen } from '../quick-match/QuickMatchScreen';
import { ReplayScreen } from '../replay/ReplayScreen';
import { RulesScreen } from '../rules/RulesScreen';
import { SettingsScreen } from '../settings/SettingsScreen';
import { DeskScreen } from '../show/DeskScreen';
import { TournamentScreen } from '../tournament/TournamentScreen';
import { TournamentsScreen } from '../tournaments/TournamentsScreen';
import { ErrorBoundary } from './ErrorBoundary';
import classes from './Shell.module.css';
import { SideBar } from './SideBar';
import { useBackdrop } from './use-backdrop';
import { useMenuCommands } from './use-menu-commands';
import { useStorageNotice } from './use-storage-notice';
import { useOpenedFiles } from './use-opened-files';

export function App() {
  const route = useRoute();
  useMenuCommands();
  useStorageNotice();
  useOpenedFiles();
  useBackdrop();
  return (
    <div className={classes.shell}>
      <SideBar />
      <main className={classes.main}>
        <ErrorBoundary key={route.screen}>{screenFor(route)}</ErrorBoundary>
      </main>
      <ApprovalDialog />
      <Notifications position="bottom-right" limit={4} />
    </div>
  );
}

function screenFor(route: Route) {
  switch (route.screen) {
    case 'tournaments':
      return <TournamentsScreen />;
    case 'new-tournament':
      return <NewTournamentScreen />;
    case 'tournament':
      return <TournamentScreen key={route.id} id={route.id} selection={route} />;
    case 'show':
      return <DeskScreen key={route.id} id={route.id} />;
    case 'entries':
      return <EntriesScreen />;
    case 'entry':
      return <EntryScreen key={route.id} id={route.id} />;
    case 'designer':
      return <DesignerScreen {...route} />;
    case 'maps':
      return <MapsScreen />;
    case 'matches':
      return <MatchesScreen />;
    case 'quick-match':
      return <QuickMatchScreen />;
    case 'replay':
      return <ReplayScreen key={route.matchId} matchId={route.matchId} onBack={goBack} />;
    case 'replay-file':
      return <ReplayFileScreen key={route.key} name={route.name} replay={route.replay} />;
    case 'test-play':
      return <TestPlayScreen replay={route.replay} />;
    case 'lab':
      return <LabScreen />;
    case 'new-comparison':
      return <NewComparisonScreen />;
    case 'comparison':
      return <ComparisonScreen key={route.id} id={route.id} selection={route.selection} />;
    case 'side-by-side':
      return <SideBySideScreen matchIds={route.matchIds} />;
    case 'entry-matches':
      return <EntryMatchesScreen entryId={route.entryId} />;
    case 'new-grading':
      return <NewGradingScreen />;
    case 'grading':
      return <GradingScreen key={route.id} route={route} />;
    case 'rules':
      return <RulesScreen />;
    case 'settings':
      return <SettingsScreen />;
  }
}
