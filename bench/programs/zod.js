import * as z from 'zod';

const user = z.object({ name: z.string() });
console.log(user.parse({ name: 'a' }), user.safeParse({ name: 1 }).error.issues[0].message);
