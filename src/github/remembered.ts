export type Remembered<Ids extends string[], Value> = ((...ids: Ids) => Promise<Value>) & {
  /** Keeps an answer that came with another. */
  learn(value: Value, ...ids: Ids): void;
  forget(...ids: Ids): void;
};

/** Asks once for each id. What failed or was not found is asked for again, since it may yet arrive. */
export function remembered<Ids extends string[], Value>(
  ask: (...ids: Ids) => Promise<Value>,
  keeps = (value: Value): boolean => value !== undefined,
): Remembered<Ids, Value> {
  const answers = new Map<string, Promise<Value>>();
  const answerFor = async (...ids: Ids): Promise<Value> => {
    const key = ids.join();
    const answer = answers.get(key) ?? ask(...ids);
    answers.set(key, answer);
    if (!(await answer.then(keeps, () => false))) answers.delete(key);
    return answer;
  };
  return Object.assign(answerFor, {
    learn: (value: Value, ...ids: Ids) => void answers.set(ids.join(), Promise.resolve(value)),
    forget: (...ids: Ids) => void answers.delete(ids.join()),
  });
}
