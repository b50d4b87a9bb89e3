import * as v from 'valibot';

const user = v.object({ email: v.pipe(v.string(), v.email()) });
console.log(v.parse(user, { email: 'a@example.com' }), v.safeParse(user, { email: 1 }).issues[0].message);
