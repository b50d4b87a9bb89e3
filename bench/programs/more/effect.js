import { Effect, Option, pipe } from 'effect';

const program = pipe(Effect.succeed(Option.some(20)), Effect.map(Option.getOrElse(() => 0)));
console.log(Effect.runSync(program));
