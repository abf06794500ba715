import { bench, install, empty, only, pass, noHooks, patch } from "./zzb.js";
const cached = d=>{ patch(d,"garim.ts",'const [session_id, cwd] = await Promise.all([$.session.id(), $.session.cwd()]);','const [session_id, cwd] = (K ??= await Promise.all([$.session.id(), $.session.cwd()]));'); patch(d,"garim.ts","let facts:","let K;\nlet facts:"); patch(d,"calls.ts","await $.session.root()","mainFolder()"); };
const notimer = d=>{ patch(d,"child.ts",/timer = \$\.clock\.after\([^]*?\}\);/,""); };
const piped = d=>{ patch(d,"child.ts","await $.process.send","void $.process.send"); };
const nostep = d=>patch(d,"register.ts","registerBatches(on);","");
const nochild = d=>patch(d,"garim.ts",/await exchange\(.*\),\n/,`'{"checked":true}',\n`);
const S=(...f)=>async d=>{await install(d); f.forEach(f=>f(d))};
bench({ garim:S(), cached:S(cached), c_t_p:S(cached,notimer,piped), c_t_p_nochild:S(cached,nochild), N:S(noHooks), Nc:S(noHooks,cached), Nct:S(noHooks,cached,notimer), Nctp:S(noHooks,cached,notimer,piped), Nctp_nostep:S(noHooks,cached,notimer,piped,nostep), Nc_nochild:S(noHooks,cached,nochild)},7);
