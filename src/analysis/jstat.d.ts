/** The part of jStat that is used. It comes without types. */
declare module 'jstat' {
  const jStat: {
    inv(matrix: number[][]): number[][];
    readonly studentt: {
      cdf(statistic: number, freedom: number): number;
      inv(chance: number, freedom: number): number;
    };
  };
  export default jStat;
}
