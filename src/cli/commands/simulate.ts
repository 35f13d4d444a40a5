import { print } from '../output';
import { progressBar } from '../simulation/progress';
import { makeReport } from '../simulation/report';
import { runSimulation, type Simulation } from '../simulation/run';

export interface SimulateFlags {
  readonly games: number;
  readonly seed: number;
  readonly players: number;
  readonly json?: boolean;
}

export async function simulate(simulation: Simulation, { games, seed, json }: SimulateFlags): Promise<void> {
  const summary = runSimulation(simulation, games, seed, progressBar(games, process.stderr));
  await print(json ? JSON.stringify(summary) : makeReport(summary, simulation.seats));
}
