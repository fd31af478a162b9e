import { parentPort, workerData } from 'node:worker_threads';
import { Connection } from '@main/store/connection';
import { EntryStore } from '@main/store/entry-store';
import { GameCatalogue } from '@main/store/game-catalogue';
import { PersonStore } from '@main/store/person-store';
import { revealedStores } from '@main/store/revealed-stores';
import { RoomStore } from '@main/store/room-store';
import { SeatMemory } from '@main/store/seat-memory';
import { ShowStore } from '@main/store/show-store';
import { TrialStore } from '@main/store/trial-store';
import { type Question, questionsAbout } from './questions';

// Answers one question at a time, on a connection of its own. An error ends the thread.

const seats = new SeatMemory();

function answer({ name, values }: Question): unknown {
  const connection = new Connection(workerData as string);
  try {
    // One snapshot, however many matches are saved in the meantime.
    connection.script('BEGIN');
    const games = new GameCatalogue(connection);
    const questions = questionsAbout({
      games,
      entries: new EntryStore(connection),
      people: new PersonStore(connection),
      rooms: new RoomStore(connection),
      trials: new TrialStore(connection),
      ...revealedStores(connection, games, new ShowStore(connection), seats),
    });
    return Reflect.apply(questions[name], null, values);
  } finally {
    connection.close();
  }
}

parentPort?.on('message', (question: Question) => parentPort?.postMessage(answer(question)));
