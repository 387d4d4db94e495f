import pLimit from 'p-limit';

/** Unlike `Promise.all`, it lets every task end first, so that none is still writing when the scratch folder goes. */
export async function allTasks<Result>(
  tasks: (() => Promise<Result>)[],
  concurrency: number,
): Promise<Result[]> {
  const limit = pLimit(concurrency);
  const settled = await Promise.allSettled(tasks.map((task) => limit(task)));
  return settled.map((result) => {
    if (result.status === 'rejected') throw result.reason;
    return result.value;
  });
}
