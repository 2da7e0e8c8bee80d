// What training prints as it goes.

export interface Losses {
  readonly trainingLoss: number;
  readonly validationLoss: number;
}

export interface EpochReport extends Losses {
  readonly epoch: number;
  readonly positionsPerSecond: number;
}

/** All figures are since the report before. The validation loss is of positions that the network had not yet seen. */
export interface SparReport extends Losses {
  readonly games: number;
  readonly labels: number;
  readonly positions: number;
  readonly seconds: number;
}

const describeLosses = ({ trainingLoss, validationLoss }: Losses): string =>
  `training loss ${trainingLoss.toFixed(6)}, validation loss ${validationLoss.toFixed(6)}`;

export function printEpoch(report: EpochReport): void {
  console.log(
    `epoch ${report.epoch}: ${describeLosses(report)}, ${Math.round(report.positionsPerSecond)} positions/s`,
  );
}

export function printSparring(report: SparReport): void {
  const rateOf = (count: number): number => Math.round(count / report.seconds);
  const rates = `${rateOf(report.labels)} labels/s, ${rateOf(report.positions)} positions/s`;
  console.log(`${report.games} games, ${report.labels} labels: ${describeLosses(report)}, ${rates}`);
}
